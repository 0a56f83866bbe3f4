import { handSize, type Size } from "../art/geometry";

export interface Grid {
  columns: number;
  rows: number;
  compact: boolean;
  /** Of one hand, in pixels. */
  handWidth: number;
}

/** Long fingers show stacks better, so compact hands are chosen only if this much wider. */
const COMPACT_HANDICAP = 1.15;

/** The grid in which that many hands come out largest. */
export function bestGrid(space: Size, hands: number): Grid {
  const grids = Array.from({ length: hands }, (_, index) => index + 1).flatMap((columns) =>
    [false, true].map((compact) => {
      const rows = Math.ceil(hands / columns);
      const { width, height } = handSize(compact);
      const handWidth = Math.min(space.width / columns, ((space.height / rows) * width) / height);
      return { columns, rows, compact, handWidth };
    }),
  );
  const worth = (grid: Grid) => grid.handWidth / (grid.compact ? COMPACT_HANDICAP : 1);
  return grids.reduce((best, grid) => (worth(grid) > worth(best) ? grid : best));
}

/** Hands snake along the longer side, so neighbours stay close, and two lanes make a circle. */
export function cellOf(
  index: number,
  hands: number,
  { columns, rows }: Grid,
): [column: number, row: number] {
  const length = Math.max(columns, rows);
  const lane = Math.floor(index / length);
  const spare = Math.max(0, (lane + 1) * length - hands);
  const step = (index % length) + spare / 2;
  const along = lane % 2 ? length - 1 - step : step;
  return columns >= rows ? [along, lane] : [lane, along];
}

/** A seat's place among those shown. A hidden seat is placed at the nearer end. */
export function placeOf(seat: number, shown: readonly number[], hands: number): number {
  if (shown.includes(seat)) return shown.indexOf(seat);
  const last = shown.length - 1;
  const steps = (from = seat, to = seat) => (to - from + hands) % hands;
  return steps(shown[last], seat) <= steps(seat, shown[0]) ? last : 0;
}
