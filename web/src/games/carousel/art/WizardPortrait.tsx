import { CirclePicture } from "../../../ui/art/Picture";
import { STAR } from "../../../ui/art/shapes";
import { WIZARDS, type Wizard } from "./people";

/** A portrait shows as many of these stars as its Wizard's rank. */
const STAR_PLACES = ["-20 -13", "20 -13", "24 4"];

export function WizardPortrait({ wizard, class: name }: { wizard: Wizard; class?: string }) {
  const { Head, skin, robe, ground } = WIZARDS[wizard];
  return (
    <CirclePicture ground={ground} class={name}>
      {STAR_PLACES.slice(0, wizard).map((at) => (
        <path
          key={at}
          d={STAR}
          transform={`translate(${at}) scale(.4)`}
          fill="#fff"
          stroke="none"
        />
      ))}
      <ellipse cy="35" rx="20" ry="18" fill={robe} />
      <g transform="translate(0 5) scale(.92)">
        <Head skin={skin} />
      </g>
    </CirclePicture>
  );
}
