import { useLayoutEffect, useRef } from "preact/hooks";
import "./Confetti.css";

const PIECES = 70;
const COLOURS = ["var(--cherry)", "var(--gold)", "#19b3a2", "#8a4fe0", "#3f74d8", "#ff8ad8"];

/** A pseudo-random number from 0 to 1: multiples of a prime's root are evenly spread. */
function scatter(piece: number, prime: number): number {
  return (piece * Math.sqrt(prime)) % 1;
}

/** One shower of paper and rings, in front of any sheet that opened before it. */
export function Confetti() {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => layer.current?.showPopover?.(), []);
  return (
    <div ref={layer} class="confetti" popover="manual" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            color: COLOURS[piece % COLOURS.length],
            "--across": scatter(piece, 2),
            "--late": scatter(piece, 3),
            "--whirl": scatter(piece, 7) - 0.5,
          }}
        />
      ))}
    </div>
  );
}
