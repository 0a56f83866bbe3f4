import { normalized } from "../../browser/typed";

/** For each pasted name, whether it is new. A child in the class accounts for one name only. */
export function newcomers(pasted: readonly string[], inClass: readonly string[]): boolean[] {
  const unmatched = inClass.map(normalized);

  function takeMatch(matches: (child: string) => boolean): boolean {
    const index = unmatched.findIndex(matches);
    if (index >= 0) unmatched.splice(index, 1);
    return index >= 0;
  }

  // The server has made "Emma 2" of a list's second Emma.
  const unnumbered = (child: string) => child.replace(/ \d+$/, "");
  const names = pasted.map(normalized);
  const isExact = names.map((name) => takeMatch((child) => child === name));
  return names.map(
    (name, index) => !isExact[index] && !takeMatch((child) => unnumbered(child) === name),
  );
}
