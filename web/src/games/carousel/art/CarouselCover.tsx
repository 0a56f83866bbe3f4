import { MetalRing } from "../../../ui/art/MetalRing";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, GOLD, Line, Tube } from "../../../ui/art/shapes";
import { Canopy } from "./Canopy";
import { CHILDREN } from "./children";
import { Platform } from "./Platform";
import { Pole } from "./Pole";
import { Rays } from "./Rays";
import { Horseman, TakerFigure } from "./riderFigures";

const SEATS = [
  { x: 88, y: 126, scale: 0.68, figure: <TakerFigure kind={1} /> },
  { x: 42, y: 139, scale: 0.8, figure: <TakerFigure kind={0} /> },
  { x: 130, y: 133, scale: 0.72, figure: <TakerFigure kind={2} /> },
  { x: 190, y: 144, scale: 1.1, figure: <Horseman person={CHILDREN[0]} player={0} reaching /> },
];

/** The game at a glance: a child rides past the toy animals and reaches for the gold ring. */
export function CarouselCover() {
  return (
    <Picture viewBox="0 0 320 170">
      <g transform="translate(128 133) scale(.7)">
        <Platform laps={0} boards={8} ry={31} />
      </g>
      {SEATS.map((seat) => (
        <Pole key={seat.x} {...seat} top={40} />
      ))}
      <g transform="translate(122 0) scale(.68 .52)">
        <Canopy laps={0} />
      </g>
      <g transform="translate(238 64)">
        <Rays />
      </g>
      <ellipse cx="296" cy="162" rx="22" ry="5" fill="var(--shadow)" stroke="none" />
      <Tube d="M296 155V46" colour={CHERRY} width={8} />
      <Line
        d="M293 143l6-5M293 123l6-5M293 103l6-5M293 83l6-5M293 63l6-5"
        colour="var(--cream)"
        width={3}
      />
      <Tube d="M284 159h24M304 44 243 55" colour={GOLD} width={4} />
      <circle cx="296" cy="38" r="6" fill={GOLD} />
      <g transform="translate(238 64) scale(1.15)">
        <MetalRing metal="gold" />
      </g>
      {SEATS.map(({ x, y, scale, figure }) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          {figure}
        </g>
      ))}
    </Picture>
  );
}
