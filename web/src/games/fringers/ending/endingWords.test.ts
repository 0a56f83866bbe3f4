import { expect, test } from "vitest";
import type { EndingView, FringersView } from "../../../net/protocol.gen";
import { closeness, isRecord, parPraise, records, shownAwards } from "./endingWords";

const ENDING: EndingView = {
  spare_ms: null,
  rings_missing: 0,
  rounds: 1,
  wins: 1,
  in_a_row: 1,
  most_in_a_row: 1,
  time_to_beat_ms: null,
  awards: [1, 2, 3, 4, 5, 6].map((seat) => ({ seat, deed: "fitted", times: 2 })),
};
const won = (fields = {}) => ({ phase: "won", ...fields }) as FringersView;
const LOST = { phase: "lost" } as FringersView;

test("par is only ever praise", () => {
  const par = { moves: 53, proved: true, beaten: false };
  expect(parPraise(won({ par, moves: 124 }))).toBeNull();
  expect(parPraise({ ...LOST, par, moves: 20 })).toBeNull();
  expect(parPraise(won({ par, moves: 60 }))).toContain("53");
  expect(parPraise(won({ par, moves: 53 }))).toContain("Nobody");
  expect(parPraise(won({ par: { ...par, proved: false }, moves: 53 }))).not.toContain("Nobody");
});

test("a round is only called close if it was", () => {
  expect(closeness(won(), { ...ENDING, spare_ms: 900 })).toBe("Phew! Less than a second to spare.");
  expect(closeness(won(), { ...ENDING, spare_ms: 41_000 })).toBe("41 seconds to spare.");
  expect(closeness(won(), ENDING)).toBeNull();
  expect(closeness(LOST, { ...ENDING, rings_missing: 1 })).toContain("So close");
  expect(closeness(LOST, { ...ENDING, rings_missing: 9 })).not.toContain("So close");
  expect(closeness(LOST, ENDING)).toContain("glitter");
});

test("a record needs an earlier win, and a time that looks better", () => {
  const ending = { ...ENDING, time_to_beat_ms: 20_200 };
  expect(isRecord(won({ elapsed_ms: 9000 }), ENDING)).toBe(false);
  expect(isRecord(won({ elapsed_ms: 20_100 }), ending)).toBe(false);
  expect(isRecord({ ...LOST, elapsed_ms: 9000 }, ending)).toBe(false);
  expect(isRecord(won({ elapsed_ms: 18_000 }), ending)).toBe(true);
  expect(records(won(), ENDING)).toBe("");
});

test("awards go to people, and to each of them in turn", () => {
  const seatsIn = (rounds: number, isPerson: (seat: number) => boolean) =>
    shownAwards({ ...ENDING, rounds }, isPerson).map(({ seat }) => seat);
  expect([1, 2, 3].flatMap((round) => seatsIn(round, (seat) => seat !== 2))).toEqual([
    1, 3, 4, 5, 6, 1,
  ]);
  expect(seatsIn(4, (seat) => seat === 2)).toEqual([2]);
  expect(seatsIn(4, () => false)).toEqual([]);
});
