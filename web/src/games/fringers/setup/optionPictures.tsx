/** Small pictures for the choices of the lobby and the offers after a round. */

import type { CardColour, SeriesKind, Tension } from "../../../net/protocol.gen";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, CREAM, GOLD, Line, Tube } from "../../../ui/art/shapes";
import { Cross } from "../art/Cross";
import { Hourglass } from "../art/Hourglass";
import { Star } from "../series/pieces";
import type { SetUp } from "./optionTags";
import "./optionPictures.css";

const BOX = { class: "option-picture", viewBox: "-26 -20 52 40" };
const BOLT = "M18-11 6 5h6l-3 13L23 0h-7Z";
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
          {timer === "none" ? <Cross x={11} y={8} scale={0.8} /> : <path d={BOLT} fill={GOLD} />}
        </Picture>
      )}
    </span>
  );
}

const SAND_LEFT = { box: 0.8, tense: 0.35, brutal: 0.1 };

export function TensionPicture({ tension }: { tension: Tension }) {
  return (
    <span class="option-picture option-timer">
      <Hourglass fraction={SAND_LEFT[tension]} running={false} low={tension === "brutal"} />
      <Picture viewBox={BOX.viewBox}>
        {tension !== "box" && <path d={BOLT} fill={GOLD} />}
        {tension === "brutal" && <path d={BOLT} transform="scale(-1 1)" fill={CHERRY} />}
      </Picture>
    </span>
  );
}
