import { animalAt } from "./animals";
import { CirclePicture } from "./Picture";

export function Avatar({ index, class: name }: { index: number; class?: string }) {
  const { Head, fur, ground } = animalAt(index);
  return (
    <CirclePicture ground={ground} class={name}>
      <g fill={fur}>
        <ellipse cy="33" rx="16" ry="20" />
        <g transform="scale(1.05)">
          <Head />
        </g>
      </g>
    </CirclePicture>
  );
}
