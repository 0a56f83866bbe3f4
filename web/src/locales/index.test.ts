import CATALOGUES from "virtual:catalogues";
import { afterEach, expect, expectTypeOf, test, vi } from "vitest";
import { settings } from "../browser/settings";
import type { RefusalReason } from "../net/protocol.gen";
import { language, loadLanguage, loadRemainingMessages, type MessageId, t } from ".";
import { allOf, anyOf } from "./format";

function choose(language: string): Promise<void> {
  settings.change({ language });
  return loadLanguage();
}

afterEach(() => choose("en"));

test("plurals and lists follow the language", async () => {
  expect(t("lobby.needPlayers", { missing: 1 })).toBe("Waiting for 1 more player");
  expect(allOf([1, 2, 3])).toBe("1, 2, and 3");
  await choose("de");
  expect(t("lobby.needPlayers", { missing: 2 })).toBe("Noch 2 Personen fehlen");
  expect(allOf([1, 2, 3])).toBe("1, 2 und 3");
  expect(anyOf(["Ada", "Ben", "Cy"])).toBe("Ada oder Ben oder Cy");
});

test.each(["{name}", "O'Neil '{'", "\\u0041\\x41\\", "$& #"])(
  "the name %s stays as typed",
  (name) => {
    expect(t("seatRequest.iAm", { name })).toBe(`I am ${name}`);
  },
);

test.each(["first", "rest"] as const)("the old words stay if the %s part fails", async (part) => {
  await loadRemainingMessages();
  vi.spyOn(CATALOGUES.de, part).mockRejectedValue(new TypeError("offline"));
  await expect(choose("de")).rejects.toThrow("offline");
  expect([language(), t("common.back")]).toEqual(["en", "Back"]);
});

test("a slow language does not replace one that was chosen later", async () => {
  const german = await CATALOGUES.de.first();
  let arrive = () => {};
  vi.spyOn(CATALOGUES.de, "first").mockReturnValue(
    new Promise((resolve) => (arrive = () => resolve(german))),
  );
  const slow = choose("de");
  await choose("en");
  arrive();
  await slow;
  expect(language()).toBe("en");
});

test("a wrong id or value fails tsc, and an id is never shown", () => {
  const complaint = vi.spyOn(console, "error").mockImplementation(() => {});
  // @ts-expect-error: there is no such message
  expect(t("common.bakc")).toBe("");
  expect(complaint).toHaveBeenCalledOnce();
  // @ts-expect-error: the value is missing
  t("seatRequest.iAm");
  // @ts-expect-error: the value is misspelt
  t("seatRequest.iAm", { nmae: "Ada" });
  // @ts-expect-error: a plural needs a number
  t("lobby.needPlayers", { missing: "2" });
});

test("the refusals with words are exactly those of the protocol, or tsc fails", () => {
  type WithWords = Extract<MessageId, `refusals.${string}`>;
  expectTypeOf<WithWords>().toEqualTypeOf<`refusals.${RefusalReason}`>();
});
