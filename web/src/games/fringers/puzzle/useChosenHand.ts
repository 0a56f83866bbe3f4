import { useSignal, useSignalEffect } from "@preact/signals";
import type { Hand } from "../hands";
import type { Puzzle } from "./Puzzle";

/** That seat, or the next that is still in play. */
function inPlayFrom(hands: readonly Hand[], seat: number): number {
  const seats = hands.map((_, step) => ((seat - 1 + step) % hands.length) + 1);
  return seats.find((next) => hands[next - 1]?.left) ?? seat;
}

function around(hands: readonly Hand[], seat: number): number[] {
  const middle = inPlayFrom(hands, seat);
  const { right, left } = hands[middle - 1] ?? {};
  return right && left ? [right, middle, left] : [];
}

/** The hand that the keys work on, and the three that a small screen shows. */
export function useChosenHand({ passing, undone }: Puzzle) {
  const wanted = useSignal(1);
  const middle = useSignal(2);
  /** The view slides only if one of the hands that matter is out of sight. */
  function follow(seat: number, others: readonly number[] = []) {
    const shown = around(passing.hands.peek(), middle.peek());
    wanted.value = seat;
    if (![seat, ...others].every((needed) => shown.includes(needed))) middle.value = seat;
  }
  useSignalEffect(() => {
    const seat = passing.held.value?.seat;
    if (seat) follow(seat, passing.hands.peek()[seat - 1]?.receivers);
  });
  useSignalEffect(() => {
    if (undone.value) follow(undone.value.giver, [undone.value.receiver]);
  });
  const hands = passing.hands.value;
  const chosen = inPlayFrom(hands, wanted.value);
  function choose(seat?: number | null) {
    if (!seat) return;
    passing.putBack();
    wanted.value = middle.value = seat;
  }
  return { chosen, closeUp: around(hands, middle.value), choose };
}
