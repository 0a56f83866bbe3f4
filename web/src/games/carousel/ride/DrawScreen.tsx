import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { addressee, allOf } from "../../../locales/format";
import type { DrawView } from "../../../net/protocol.gen";
import { play } from "../../../sound";
import { StandInButtons } from "../../../table/play/actions";
import { Picture } from "../../../ui/art/Picture";
import { GOLD, STAR } from "../../../ui/art/shapes";
import { Button } from "../../../ui/controls/Button";
import { Name } from "../../../ui/display/Name";
import { useChange } from "../../../ui/hooks/useChange";
import { useBusy } from "../../../ui/input/useBusy";
import { personOf } from "../art/Mount";
import { RiderPicture } from "../art/RiderPicture";
import { nameOrYou, type RideProps, riderOf } from "./riders";
import "./DrawScreen.css";

type DrawProps = RideProps & { draw: DrawView };

function story({ draw, ...ride }: DrawProps): string {
  const { table, view } = ride;
  const seated = view.places.map((place) =>
    t("carousel.ridesAt", { ...addressee(nameOrYou(ride, place)), position: place }),
  );
  if (!draw.seat) return seated.join(" ");
  const gone = draw.cards.flatMap((face) => (face && !view.places.includes(face) ? face : []));
  const name = table.nameAt(draw.seat);
  const turn = table.mySeats.includes(draw.seat)
    ? t("carousel.draw.pick", addressee(table.mySeats.length > 1 ? name : null))
    : t("carousel.draw.picking", { name });
  const takenAway =
    gone.length > 0
      ? [t("carousel.draw.takenAway", { positions: allOf(gone.sort((a, b) => a - b)) })]
      : [];
  return [...seated, ...takenAway, turn].join(" ");
}

type CardProps = DrawProps & { card: number; run: (pick: () => unknown) => void };

function Card({ draw, card, run, ...ride }: CardProps) {
  const { table, view } = ride;
  const face = draw.cards[card - 1];
  const owner = face ? view.places.indexOf(face) : -1;
  const { seat } = draw;
  const mine = !face && seat !== null && table.mySeats.includes(seat);
  const drawn = {
    class: "draw-card",
    "data-state": face ? (owner < 0 ? "gone" : `player-${owner}`) : "down",
    "aria-label": face
      ? t("carousel.draw.faceUp", { position: face, gone: owner < 0 })
      : t("carousel.draw.faceDown", { card }),
    children: face ?? (
      <Picture viewBox="-12 -12 24 24">
        <path d={STAR} fill={GOLD} stroke-width="1" />
      </Picture>
    ),
  };
  if (table.mySeats.length === 0) return <div role="img" {...drawn} />;
  const pick = () => mine && table.send({ type: "pick-card", seat, card });
  return <button type="button" aria-disabled={!mine} onClick={() => run(pick)} {...drawn} />;
}

/** The players draw their positions from cards that lie face down. */
export default function DrawScreen({ corner, ...ride }: DrawProps & { corner: ComponentChildren }) {
  const { table, view, draw } = ride;
  useChange(view.places.length, () => play("reveal"));
  const [, run] = useBusy();
  const count = draw.cards.length;
  const columns = count <= 4 ? count : Math.ceil(count / (count > 8 ? 3 : 2));
  return (
    <main class="fixed-screen draw">
      <header>
        <h1>{t("carousel.draw.title")}</h1>
        {corner}
      </header>
      <ul class="draw-riders">
        {table.room.lineup.map((member, index) => (
          <li key={member.id} data-active={draw.seat === index + 1}>
            <RiderPicture
              person={personOf(riderOf(ride, index + 1))}
              player={index ? 1 : 0}
              reaching={draw.seat === index + 1}
            />
            <p style={{ background: `var(--rider-${index})` }}>
              <Name>{member.name}</Name> <b>{view.places[index] ?? "?"}</b>
            </p>
          </li>
        ))}
      </ul>
      <div class="draw-table" data-occasion={draw.seat}>
        <div style={{ "--columns": columns, "--rows": Math.ceil(count / columns) }}>
          {draw.cards.map((_, index) => (
            <Card key={index} {...ride} card={index + 1} run={run} />
          ))}
        </div>
      </div>
      <div class="panel stack">
        <p role="status">{story(ride)}</p>
        <StandInButtons table={table} players={table.room.lineup} />
        {table.mySeats.length > 0 && (
          <Button
            kind="primary"
            disabled={!view.may_step}
            onClick={() => table.send({ type: "next-step", turn: null })}
          >
            {t("carousel.draw.board")}
          </Button>
        )}
      </div>
    </main>
  );
}
