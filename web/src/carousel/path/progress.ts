/** The stars of each child who uses this browser. A child is known by their name. */

import { computed, signal } from "@preact/signals";
import { stored } from "../../browser/stored";
import type { ChildProgress as Child } from "../../net/protocol.gen";
import { MOST_STARS } from "../../ui/Stars";

export const PROGRESS_VERSION = 1;

interface Saved {
  children: readonly Child[];
  /** The name of the child who rode last. */
  riding: string;
}

const open = () =>
  stored<Record<keyof Saved, unknown>>("path", PROGRESS_VERSION, { children: [], riding: "" });

/** Whatever is sound, so that a damaged child or result costs no other. */
function soundChildren(children: unknown): Child[] {
  return (Array.isArray(children) ? children : [])
    .filter((child) => typeof child?.name === "string" && child.name)
    .map(({ name, animal, stars }) => ({
      name,
      animal: Number.isInteger(animal) && animal >= 0 ? animal : 0,
      stars: Object.fromEntries(
        Object.entries<number>(stars ?? {}).filter(
          ([, won]) => Number.isInteger(won) && won >= 1 && won <= MOST_STARS,
        ),
      ),
    }));
}

const saved = open();
/** Each tab has its own rider. */
const riding = signal(saved.peek().riding);

export const children = computed(() => soundChildren(saved.value.children));
export const rider = computed(
  () => children.value.find(({ name }) => name === riding.value) ?? children.value[0],
);

// Or a write from this tab would undo what was won in another.
addEventListener("storage", ({ key }) => {
  if (key === "ringtable.path") saved.value = open().peek();
});

function save(changed: readonly Child[], name = rider.peek()?.name ?? ""): void {
  riding.value = name;
  saved.value = { children: changed, riding: name } satisfies Saved;
}

function change(name: string, changed: (child: Child) => Partial<Child>): Child[] {
  return children
    .peek()
    .map((child) => (child.name === name ? { ...child, ...changed(child) } : child));
}

export function childCalled(name: string, among = children.peek()): Child | undefined {
  return among.find((child) => child.name.toLowerCase() === name.toLowerCase());
}

export function starsOf(child: Child): number {
  return Object.values(child.stars).reduce((sum, won) => sum + won, 0);
}

export function switchTo(name: string): void {
  save(children.peek(), name);
}

export function addChild(name: string): void {
  let animal = 0;
  while (children.peek().some((child) => child.animal === animal)) animal++;
  save([...children.peek(), { name, animal, stars: {} }], name);
}

export function renameChild(old: string, name: string): void {
  save(
    change(old, () => ({ name })),
    rider.peek()?.name === old ? name : undefined,
  );
}

export function removeChild(name: string): void {
  save(children.peek().filter((child) => child.name !== name));
}

function best(kept: Child["stars"], won: Child["stars"]): Child["stars"] {
  const better = Object.entries(won).filter(([id, stars]) => !(Number(kept[id]) >= stars));
  return { ...kept, ...Object.fromEntries(better) };
}

export function record(name: string, puzzle: string, won: number): void {
  save(change(name, ({ stars }) => ({ stars: best(stars, { [puzzle]: won }) })));
}

/** New children are added, and those of the same name keep the better result of each puzzle. */
export function merge(arrivals: readonly Child[]): void {
  const merged = children.peek().map((child) => ({ ...child }));
  for (const arrival of arrivals) {
    const known = childCalled(arrival.name, merged);
    if (known) known.stars = best(known.stars, arrival.stars);
    else merged.push({ ...arrival });
  }
  save(merged);
}
