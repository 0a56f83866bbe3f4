import type {
  MistakeView,
  Timeline as TimelineAnswer,
  TimelineStep,
} from "../../../net/protocol.gen";
import type { Hand, Pass } from "../hands";

/** Moves from the deal on. A *point* is a number of moves made. */
export interface Timeline {
  moves: readonly string[];
  frames: readonly TimelineStep[];
  /** The hands at each point. */
  hands: readonly (readonly Hand[])[];
}

export function timelineOf({ start, frames }: TimelineAnswer, moves: readonly string[]): Timeline {
  let now = start;
  const later = frames.map(({ changed }) => {
    const changes = new Map(changed);
    now = now.map((hand, index) => changes.get(index + 1) ?? hand);
    return now;
  });
  return { moves, frames, hands: [start, ...later] as Hand[][] };
}

/** The first as far as `point`, and then the second, which starts there. */
export function joined(first: Timeline, point: number, second: Timeline): Timeline {
  return {
    moves: [...first.moves.slice(0, point), ...second.moves],
    frames: [...first.frames.slice(0, point), ...second.frames],
    hands: [...first.hands.slice(0, point), ...second.hands],
  };
}

/** The pass that leads to a point. Null at the deal, and for the move to the timer. */
export function passTo(point: number, { frames }: Timeline): Pass | null {
  const frame = frames[point - 1];
  if (!frame?.receiver || !frame.target) return null;
  return { ...frame, receiver: frame.receiver, target: frame.target };
}

export function mistakeOf(move: number, mistakes: readonly MistakeView[]) {
  return mistakes.find(({ first, last }) => first <= move && move <= last);
}
