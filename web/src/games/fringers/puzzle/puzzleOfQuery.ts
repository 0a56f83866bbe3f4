import { normalized, withoutTrailingPunctuation } from "../../../browser/typed";
import { dayOfQuery } from "../daily/dailyLinks";
import { PATH } from "../path/path";
import { dealOfQuery } from "./puzzleLinks";

/** What an address or an attempt's id names: a typed deal, a step of the path, or a day. */
export function puzzleOfQuery(values: URLSearchParams, today: string) {
  const typed = normalized(withoutTrailingPunctuation(values.get("path") ?? ""));
  return {
    deal: values.has("hands") ? dealOfQuery(values) : null,
    step: PATH.find(({ id }) => id === typed),
    day: dayOfQuery(values, "play", today),
  };
}
