/** Small pictures for the choices of the lobby and the offers after a round. */

import type { CardColour, SeriesKind } from "../../../net/protocol.gen";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, CREAM, GOLD, Line, SILVER, Tube } from "../../../ui/art/shapes";
import { Cross } from "../art/Cross";
import { Hourglass } from "../art/Hourglass";
import { Star } from "../series/pieces";
import type { SetUp } from "./optionTags";
import "./optionPictures.css";

const BOX = { class: "option-picture", viewBox: "-26 -20 52 40" };
const COLOURS: CardColour[] = ["green", "yellow", "red"];

function StarCard({ colour, turn = 0 }: { colour: CardColour; turn?: number }) {
  return (
    <g transform={`rotate(${turn} 0 34)`}>
      <rect x="-11" y="-16" width="22" height="31" rx="4" fill={`var(--card-${colour})`} />
      <Star x={0} y={0} scale={0.75} />
    </g>
  );
}

export function StepPicture({ colour }: { colour: CardColour }) {
  return (
    <Picture {...BOX}>
      <StarCard colour={colour} />
    </Picture>
  );
}

const GAMES = {
  single: <StarCard colour="green" />,
  "three-in-a-row": [-19, 0, 19].map((turn) => <StarCard key={turn} colour="green" turn={turn} />),
  "ten-points": (
    <>
      <circle r="17.5" fill={GOLD} />
      <circle r="13.5" fill={CREAM} stroke="var(--gold-deep)" />
      <Line d="M-9-3l3-3V6M4-6q-4 0-4 6t4 6 4-6-4-6" colour={CHERRY} width={3} />
    </>
  ),
  ladder: (
    <g transform="rotate(12)">
      {COLOURS.map((colour, step) => (
        <Tube
          key={colour}
          d={`M-9 ${10 - 10 * step}h18`}
          colour={`var(--card-${colour})`}
          width={4}
        />
      ))}
      <Tube d="M-10-15v30M10-15v30" colour="var(--wood)" width={3} />
    </g>
  ),
};

export function GamePicture({ game }: { game: SeriesKind | "single" }) {
  return <Picture {...BOX}>{GAMES[game]}</Picture>;
}

export function TimerPicture({ timer }: { timer: SetUp["timer"] }) {
  return (
    <span class="option-picture option-timer">
      <Hourglass
        fraction={timer === "tight" ? 0.15 : 0.8}
        running={false}
        low={timer === "tight"}
      />
      {timer !== "sand" && (
        <Picture viewBox={BOX.viewBox}>
          {timer === "none" ? (
            <Cross x={11} y={8} scale={0.8} />
          ) : (
            <path d="M18-11 6 5h6l-3 13L23 0h-7Z" fill={GOLD} />
          )}
        </Picture>
      )}
    </span>
  );
}

export function TimeRingPicture() {
  return (
    <Picture {...BOX}>
      <Tube d="M0-12a12 12 0 0 0 0 24 12 12 0 0 0 0-24" colour={SILVER} width={5} />
      <Line d="M-11-4q2-6 7-7" colour="#fff" width={2.5} />
    </Picture>
  );
}
