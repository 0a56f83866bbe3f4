import { expect, test, vi } from "vitest";
import { addChild, currentChild, savedStars } from "./savedStars";

const DI = { name: "Di", animal: 3, stars: {} };

test("a tab stays with its child when another tab renames them", () => {
  addChild("Ada");
  addChild("Bo");
  const children = savedStars.peek().children.map((child) => ({
    ...child,
    name: child.name.replace("Bo", "Bob"),
  }));
  localStorage.setItem("ringtable.path", JSON.stringify({ version: 1, children, riding: "Bob" }));
  dispatchEvent(new StorageEvent("storage", { key: "ringtable.path" }));
  expect(currentChild.value?.name).toBe("Bob");
});

test("a tab stays with its child through a reload, whoever has ridden in another", async () => {
  addChild("Cy");
  savedStars.change({ riding: "Di", children: [...savedStars.peek().children, DI] });
  vi.resetModules();
  const reloaded = await import("./savedStars");
  expect(reloaded.currentChild.value?.name).toBe("Cy");
});
