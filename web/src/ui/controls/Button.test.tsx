import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, test, vi } from "vitest";
import { Button } from "./Button";

const button = () => document.querySelector("button") as HTMLButtonElement;
const tapThrice = () => act(() => [1, 2, 3].forEach(() => void button().click()));

afterEach(() => render(null, document.body));

test("a button takes no more taps while its command is under way", async () => {
  let answer = () => {};
  const command = vi.fn(() => new Promise<void>((answered) => (answer = answered)));
  render(<Button onClick={command}>Deal</Button>, document.body);
  await tapThrice();
  expect([command.mock.calls.length, button().getAttribute("aria-busy")]).toEqual([1, "true"]);
  await act(async () => answer());
  expect(button().getAttribute("aria-busy")).toBeNull();
  await tapThrice();
  expect(command).toHaveBeenCalledTimes(2);
});

test("a button whose action is over at once takes every tap", async () => {
  const step = vi.fn();
  render(<Button onClick={step}>More</Button>, document.body);
  await tapThrice();
  expect(step).toHaveBeenCalledTimes(3);
});
