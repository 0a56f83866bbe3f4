import { formatsFor } from "../format";

const { count } = formatsFor("en");

export const print = {
  title: "On paper",
  what: "What to print",
  papers: { worksheet: "Worksheet", kit: "Cut-out kit", guide: "Lesson guide" },
  about: {
    worksheet: "Carousels to colour in and puzzle over, from easy to hard.",
    kit: "A carousel to build, with riders, rings and cards.",
    guide: "One page for a grown-up: 45 minutes, from guessing to remainders.",
  },
  count: "Exercises",
  seed: "Seed",
  seedHelp: "The same seed and number of exercises give the same sheet.",
  badSeed: "A seed is a whole number of up to 20 digits.",
  shuffle: "New exercises",
  key: "Answer key",
  keyHelp: "On pages of its own.",
  positions: "Positions",
  language: "Language on paper",
  print: "Print",
  save: "Save",
  open: "Open",
  preview: "Preview",
  drawing: "Drawing the pages…",
  notDrawn: "The game's computer has not sent the pages. It may be busy.",
  pages: (pages: number) => `${count(pages, "page", "pages")}, for A4 or Letter`,
  again: "Try again",
};
