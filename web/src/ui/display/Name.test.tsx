import { render } from "preact";
import { expect, test } from "vitest";
import { Name } from "./Name";

test.each([
  ["Christopher 2", "Christopher"],
  ["Christopher B", "Christopher"],
  ["Małgorzata Ł.", "Małgorzata"],
  ["Mary Jo", undefined],
])("of %s, the part that is cut before the ending is %s", (name, cut) => {
  render(<Name>{name}</Name>, document.body);
  expect(document.body.textContent).toBe(name);
  expect(document.querySelector(".name-twin span")?.textContent).toBe(cut);
});
