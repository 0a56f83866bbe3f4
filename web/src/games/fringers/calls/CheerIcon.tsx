import type { Cheered } from "../../../net/protocol.gen";

const SHAPES = {
  go: ["M5 22V3M5 4q4-2 8 0t8 0v10q-4 2-8 0t-8 0z", "var(--teal)"],
  bravo: ["m12 2 3 6.5 7 .9-5.2 4.9 1.4 7L12 17.8l-6.2 3.5 1.4-7L2 9.4l7-.9z", "var(--gold)"],
  hurry: ["M14 2 4 14h6l-1 8 11-13h-7z", "var(--cherry)"],
} as const;

export function CheerIcon({ cheer }: { cheer: Cheered["cheer"] }) {
  const [outline, fill] = SHAPES[cheer];
  return (
    <svg aria-hidden="true" class="icon" viewBox="0 0 24 24">
      <path
        d={outline}
        fill={fill}
        stroke="currentColor"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    </svg>
  );
}
