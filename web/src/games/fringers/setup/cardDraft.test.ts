import { expect, test } from "vitest";
import { cardDraft, PLAIN_CARD } from "./cardDraft";

function read(card: unknown): string {
  const key = "ringtable.card-draft";
  localStorage.setItem(key, JSON.stringify({ version: 1, card }));
  dispatchEvent(new StorageEvent("storage", { key }));
  return cardDraft.value.card;
}

test("a draft is kept even while it is no legal card", () => {
  expect(read("RYTP/x/-/x/K")).toBe("RYTP/x/-/x/K");
});

test.each([7, "RY/T/P/K", "RR/Y/T/P/K", "R/Y/T/P/-", "Rx/Y/T/P/K"])(
  "%j, which the editor could not mend, starts afresh",
  (card) => expect(read(card)).toBe(PLAIN_CARD),
);
