import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { useHashScroll } from "./useHashScroll";

function Questions() {
  useHashScroll();
  return <section id="q6" />;
}

test.each(["#q6", "#q6.", "#q6)!"])("%s leads to its part of the page", (hash) => {
  location.hash = hash;
  const scroll = vi.spyOn(Element.prototype, "scrollIntoView");
  act(() => render(<Questions />, document.body));
  expect(scroll.mock.contexts).toEqual([document.getElementById("q6")]);
  render(null, document.body);
});
