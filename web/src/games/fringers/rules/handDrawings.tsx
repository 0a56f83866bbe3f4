import { Arrow } from "../art/Arrow";
import { Cross } from "../art/Cross";
import { fingertip, handSize, type Point, placeAt } from "../art/geometry";
import { Hand } from "../art/Hand";
import { Ring } from "../art/Ring";
import { Drawing, Inset, Tick } from "./marks";

const HAND = handSize(false);
const HEADROOM = 80;
const JUMBLES = ["Y/KT//R/P", "P//RY/T/K", "/K/T/YP/R"].map((hand) => hand.split("/"));

function tipOf(finger: number): Point {
  const { x, y } = fingertip(finger, false);
  return { x, y: y + HEADROOM - 24 };
}

interface OfferProps {
  ring: string;
  seat: number;
  stacks: readonly string[];
  finger: number;
  /** A finger of the same hand. Without it, the ring comes from the neighbour on the right. */
  from?: number;
  allowed?: boolean;
}

/** A ring on its way to a finger, with the verdict on the palm. */
export function Offer({ ring, seat, stacks, finger, from, allowed }: OfferProps) {
  const start = from ? tipOf(from) : { x: 255, y: 30 };
  const worn = stacks.map((stack, index) => (index + 1 === from ? stack + ring : stack));
  const Verdict = allowed ? Tick : Cross;
  return (
    <Drawing width={HAND.width} height={HAND.height + HEADROOM}>
      <Inset x={0} y={HEADROOM} {...HAND}>
        <Hand seat={seat} stacks={worn} lit={allowed ? [finger] : []} />
      </Inset>
      <Arrow from={start} to={tipOf(finger)} bend={from ? -1.3 : -0.35} width={8} />
      {!from && (
        <g transform={placeAt({ ...start, angle: 14, scale: 1.25 })}>
          <Ring ring={ring} loose />
        </g>
      )}
      <Verdict x={162} y={HEADROOM + 200} scale={3} />
    </Drawing>
  );
}

/** The players from above. Rings skip the seats that are `out`. */
export function Circle({ hands, out }: { hands: number; out: readonly number[] }) {
  const seats = Array.from({ length: hands }, (_, index) => index + 1);
  const inPlay = seats.filter((seat) => !out.includes(seat));
  const angleOf = (seat: number) => ((seat - 1) * 360) / hands;
  const onRim = (degrees: number) => ({
    x: 150 - 52 * Math.sin((degrees * Math.PI) / 180),
    y: 150 + 52 * Math.cos((degrees * Math.PI) / 180),
  });
  return (
    <Drawing width={300} height={300}>
      <circle cx="150" cy="150" r="128" fill="var(--teal)" />
      {seats.map((seat) => {
        const done = out.includes(seat);
        const stacks = done ? [..."RPTYK"] : (JUMBLES[seat % JUMBLES.length] ?? []);
        return (
          <g key={seat} transform={`rotate(${angleOf(seat)} 150 150)`}>
            <g opacity={done ? 0.5 : 1}>
              <Inset x={107} y={212} width={86} height={88}>
                <Hand seat={seat} stacks={stacks} />
              </Inset>
            </g>
            {done && (
              <g transform={`rotate(${-angleOf(seat)} 155 268)`}>
                <Tick x={155} y={268} scale={1.4} />
              </g>
            )}
          </g>
        );
      })}
      {inPlay.map((seat, index) => {
        const next = inPlay[index + 1] ?? hands + (inPlay[0] ?? 1);
        const [from, to] = [onRim(angleOf(seat) + 12), onRim(angleOf(next) - 12)];
        return <Arrow key={seat} from={from} to={to} bend={0.15} />;
      })}
    </Drawing>
  );
}

export function Call() {
  const { x, y } = tipOf(3);
  return (
    <Drawing width={HAND.width} height={HAND.height + HEADROOM}>
      <Inset x={0} y={HEADROOM} {...HAND}>
        <Hand seat={1} stacks={["R", "P", "", "Y", "K"]} settled={[1, 1, 0, 1, 1]} />
      </Inset>
      <path
        d={`M${x} ${y + 10}l-14-20h-20q-16 0-16-16v-32q0-16 16-16h68q16 0 16 16v32q0 16-16 16h-20Z`}
        fill="var(--cream)"
        stroke="var(--gold-deep)"
        stroke-width="4"
      />
      <g transform={placeAt({ x, y: y - 38, angle: 0, scale: 1.5 })}>
        <Ring ring="T" loose />
      </g>
    </Drawing>
  );
}
