import { useSignal, useSignalEffect } from "@preact/signals";
import type { Hand } from "../hands";
import type { Passing } from "../Passing";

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
export function useChosenHand(passing: Passing) {
  const wanted = useSignal(1);
  const middle = useSignal(2);
  // The view slides only when a ring that is picked up could go to a hand that is out of sight.
  useSignalEffect(() => {
    const seat = passing.held.value?.seat;
    if (!seat) return;
    const hands = passing.hands.peek();
    const shown = around(hands, middle.peek());
    const needed = [seat, ...(hands[seat - 1]?.receivers ?? [])];
    wanted.value = seat;
    if (!needed.every((other) => shown.includes(other))) middle.value = seat;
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
