import { expect, test } from "vitest";
import { addChild, rider, savedStars } from "./progress";

test("a tab stays with its rider when another tab renames them", () => {
  addChild("Ada");
  addChild("Bo");
  const children = savedStars.peek().children.map((child) => ({
    ...child,
    name: child.name.replace("Bo", "Bob"),
  }));
  localStorage.setItem("ringtable.path", JSON.stringify({ version: 1, children, riding: "Bob" }));
  dispatchEvent(new StorageEvent("storage", { key: "ringtable.path" }));
  expect(rider.value?.name).toBe("Bob");
});
