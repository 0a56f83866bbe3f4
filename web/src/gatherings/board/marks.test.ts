import { expect, test } from "vitest";
import type { Try } from "../../net/protocol.gen";
import { mainMisconception, markOf } from "./marks";

test.each<[Try["grade"][], string]>([
  [[], "untried"],
  [["partly"], "trying"],
  [["wrong", "partly"], "wrong"],
  [["partly", "right"], "right-at-once"],
  [["wrong", "right"], "right-later"],
])("%j is marked %s, whatever happened at another task", (grades, mark) => {
  const tries = grades.map((grade): Try => ({ task: 1, said: "", grade }));
  expect(markOf([{ task: 0, said: "", grade: "wrong" }, ...tries], 1)).toBe(mark);
});

test("a card names the most frequent misconception, and of equals the latest", () => {
  const main = (...names: (string | null)[]) =>
    mainMisconception(
      names.map((misconception) => ({ task: 0, said: "", grade: "wrong", misconception })),
    );
  expect([main(null), main("a", "a", "b", null), main("a", "b")]).toEqual([undefined, "a", "b"]);
});
