import { CirclePicture } from "../../../ui/art/Picture";
import { CREAM } from "../../../ui/art/shapes";
import { childOf } from "./children";

/** A person away from their horse. The animals are the Takers, so no person is drawn as one. */
export function RiderPortrait({ look, class: name }: { look: number; class?: string }) {
  const { Head, skin, ground } = childOf(look);
  return (
    <CirclePicture ground={ground} class={name}>
      <ellipse cy="35" rx="19" ry="18" fill={CREAM} />
      <g transform="translate(0 3)">
        <Head skin={skin} />
      </g>
    </CirclePicture>
  );
}
