/** The stars of each child who uses this browser. Children are identified by name. */

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { COUNT, listOfValid, recordOfValid, TEXT } from "../../../browser/schemas";
import { Stored } from "../../../browser/stored";
import { keepHighest } from "../../../browser/storedBests";
import { loadFromTab, saveInTab } from "../../../browser/tab";
import type { ChildProgress as Child } from "../../../net/protocol.gen";
import { MAX_STARS } from "../../../ui/display/Stars";
import { RIDER_LOOKS } from "../constants.gen";
import { savedLook } from "../setup/savedLook";

export const STARS = v.pipe(COUNT, v.minValue(1), v.maxValue(MAX_STARS));

const CHILD = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  /** It tells the children's looks apart: see `lookOf`. */
  animal: v.fallback(COUNT, 0),
  stars: recordOfValid(STARS),
});

interface Saved {
  children: readonly Child[];
  /** The name of the child who rode last. */
  riding: string;
}

export const savedStars = new Stored<Saved>({
  name: "path",
  version: 1,
  schema: v.object({ children: listOfValid(CHILD), riding: TEXT }),
  merge: (here, arriving) => ({
    children: merged(here.children, arriving.children),
    riding: here.riding || arriving.riding,
  }),
  persist: true,
});

/** Each tab remembers its own current child, across reloads too. */
const RIDER = "rider";
const riding = signal(String(loadFromTab(RIDER) ?? savedStars.peek().riding));
riding.subscribe((name) => saveInTab(RIDER, name));

export const children = computed(() => savedStars.value.children);
const named = (name: string) => children.value.find((child) => child.name === name);
/** If another tab has renamed this tab's child, the saved name is probably the new one. */
export const currentChild = computed(
  () => named(riding.value) ?? named(savedStars.value.riding) ?? children.value[0],
);

type Change = (children: readonly Child[]) => readonly Child[];

function save(change: Change, name = currentChild.peek()?.name ?? ""): void {
  riding.value = name;
  savedStars.update((latest) => ({ children: change(latest.children), riding: name }));
}

function changing(name: string, changed: (child: Child) => Partial<Child>): Change {
  return (all) =>
    all.map((child) => (child.name === name ? { ...child, ...changed(child) } : child));
}

export function childCalled(name: string, among = children.peek()): Child | undefined {
  return among.find((child) => child.name.toLowerCase() === name.toLowerCase());
}

/** The first child has this browser's own look, and the others the looks after it. */
export function lookOf(child: Child | undefined): number {
  return ((savedLook.value.look ?? 0) + (child?.animal ?? 0)) % RIDER_LOOKS;
}

export function starsOf(child: Child): number {
  return Object.values(child.stars).reduce((sum, won) => sum + won, 0);
}

export function switchTo(name: string): void {
  save((all) => all, name);
}

export function addChild(name: string): void {
  let animal = 0;
  while (children.peek().some((child) => child.animal === animal)) animal++;
  save((all) => merged(all, [{ name, animal, stars: {} }]), name);
}

export function renameChild(old: string, name: string): void {
  save(
    changing(old, () => ({ name })),
    currentChild.peek()?.name === old ? name : undefined,
  );
}

export function removeChild(name: string): void {
  save((all) => all.filter((child) => child.name !== name));
}

export function record(name: string, puzzle: string, won: number): void {
  save(changing(name, ({ stars }) => ({ stars: keepHighest(stars, { [puzzle]: won }) })));
}

/** New children are added, and those of the same name keep the better result of each puzzle. */
function merged(saved: readonly Child[], arrivals: readonly Child[]): Child[] {
  const all = saved.map((child) => ({ ...child }));
  for (const arrival of arrivals) {
    const known = childCalled(arrival.name, all);
    if (known) known.stars = keepHighest(known.stars, arrival.stars);
    else all.push({ ...arrival });
  }
  return all;
}
