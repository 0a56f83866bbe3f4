import { formatsFor } from "../format";

const { count } = formatsFor("en");

export const progress = {
  title: "Your file",
  save: "Save to a file",
  load: "Load from a file",
  help: "Stars, streak, cards and puzzles stay in this browser, and an iPhone or iPad may erase them after a week away. A file keeps them safe, or takes them to another phone. Loading only ever adds.",
  loaded: "Everything in the file is loaded.",
  starsLeft: (entries: number) =>
    `${count(entries, "damaged entry was", "damaged entries were")} left out of the stars. The rest is loaded.`,
  damagedLeft: "Parts of the file are damaged, and were left out. The rest is loaded.",
  newerLeft: "Parts of the file need a newer Ringtable, and were left out. The rest is loaded.",
  tooLarge: "This file is too big to be ours: more than 32 MB.",
  unreadable: "This file cannot be read. Choose it again.",
  malformed: "This is not a file of Ringtable's progress, or it is damaged. Nothing has changed.",
  newer: "This file comes from a newer Ringtable. Update yours to load it.",
};
