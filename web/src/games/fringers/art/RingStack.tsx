import { placeAt, ringSpot } from "./geometry";
import { Ring } from "./Ring";
import "./RingStack.css";

interface RingStackProps {
  finger: number;
  stack: string;
  compact: boolean;
  mirrored: boolean;
  settled: number;
  lifted: boolean;
  inAir: string;
}

function Tick({ scale }: { scale: number }) {
  return (
    <g class="art-tick" transform={`translate(19 -1) scale(${scale})`}>
      <circle r="5.5" />
      <path d="M-2.6 0-.7 2 2.7-2" />
    </g>
  );
}

/** Of equal rings, the uppermost are the ones that move. */
function isInAir(index: number, stack: string, inAir: string): boolean {
  const alike = (rings: string) => [...rings].filter((ring) => ring === stack[index]).length;
  return alike(stack.slice(index)) <= alike(inAir);
}

/** The rings on one finger of a hand. */
export function RingStack(props: RingStackProps) {
  const { finger, stack, compact, mirrored, settled } = props;
  return (
    <>
      {[...stack].map((ring, index) => {
        const spot = ringSpot(finger, index, stack.length, compact, mirrored);
        const onTop = index === stack.length - 1;
        const lifted = onTop && props.lifted;
        return (
          <g
            key={index}
            data-ring={ring}
            data-finger={finger}
            transform={placeAt(spot)}
            visibility={isInAir(index, stack, props.inAir) ? "hidden" : undefined}
          >
            <g class={lifted ? "art-lifted" : undefined}>
              {lifted && <rect class="art-halo" x="-24" y="-17" width="48" height="30" rx="11" />}
              <Ring ring={ring} thickness={spot.thickness} />
              {index < settled && !lifted && <Tick scale={Math.min(spot.thickness / 13, 1)} />}
            </g>
          </g>
        );
      })}
    </>
  );
}
