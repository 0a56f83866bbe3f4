import { numbered } from "../../../locales";
import { tidyName } from "../../../table/members/tidyName";
import type { Plan } from "./plan";

/** The names as the table will spell them. A child who types no name gets their look's. */
export function namesOf({ names, options, players }: Plan): string[] {
  const [first = "", second = ""] = names.map(
    (name, index) => tidyName(name) || numbered("carousel.looks")[options.looks[index] ?? 0],
  );
  const twin = first.toLowerCase() === second.toLowerCase();
  return [first, twin ? `${[...second].slice(0, 18).join("")} 2` : second].slice(0, players);
}
