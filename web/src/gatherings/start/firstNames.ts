/** Keeps of each child no more than the class needs. */

import { normalized } from "../../browser/typed";
import { isMost } from "./cells";

export interface Child {
  first: string;
  last: string;
}

const MOST_INITIALS = 3;

/** Where most have one word, one with two is a double first name, such as Mary Jane. */
export function splitNames(names: readonly string[]): Child[] {
  const hasSurnames = !isMost(names, (name) => !name.includes(" "));
  return names.map((name) => {
    const [before = "", ...after] = name.split(/\s*,\s*/).filter(Boolean);
    if (after.length > 0) return { first: after.at(-1) ?? "", last: before };
    if (!hasSurnames) return { first: before, last: "" };
    const words = before.split(" ");
    // "LOVELACE Ada", as French and Italian registers have it.
    const inCapitals = words.filter((word) => /^\p{Lu}[\p{Lu}'-]+$/u.test(word));
    const others = words.filter((word) => !inCapitals.includes(word));
    return inCapitals[0] && others[0]
      ? { first: others[0], last: inCapitals[0] }
      : { first: words[0] ?? "", last: words.slice(1).at(-1) ?? "" };
  });
}

/** Namesakes get as little of their surnames as tells them apart. The server numbers the rest. */
export function firstNames(children: readonly Child[]): string[] {
  const start = ({ last }: Child, letters: number) =>
    [...last].slice(0, letters).join("").replace(/\.$/, "");
  return children.map((child) => {
    const namesakes = children.filter(
      (other) => other !== child && normalized(other.first) === normalized(child.first),
    );
    if (namesakes.length === 0 || !child.last) return child.first;
    let letters = 1;
    const isShared = () =>
      namesakes.some((other) => start(other, letters) === start(child, letters));
    while (letters < MOST_INITIALS && isShared()) letters++;
    return `${child.first} ${start(child, isShared() ? 1 : letters)}.`;
  });
}
