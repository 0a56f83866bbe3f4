import { formatsFor } from "../format";
import type { PrintText } from "../print";

const { count } = formatsFor("de");

export const print: PrintText = {
  title: "Auf Papier",
  what: "Was möchtest du drucken?",
  papers: { worksheet: "Arbeitsblatt", kit: "Bastelbogen", guide: "Leitfaden" },
  about: {
    worksheet: "Karussells zum Ausmalen und Knobeln, von leicht bis schwer.",
    kit: "Ein Karussell zum Bauen, mit Figuren, Ringen und Karten.",
    guide: "Eine Seite für Erwachsene: in 45 Minuten vom Raten zum Teilen mit Rest.",
  },
  count: "Aufgaben",
  seed: "Startzahl",
  seedHelp: "Gleiche Startzahl und gleich viele Aufgaben ergeben das gleiche Blatt.",
  badSeed: "Die Startzahl ist eine ganze Zahl mit höchstens 20 Ziffern.",
  shuffle: "Neue Aufgaben",
  key: "Lösungen",
  keyHelp: "Auf eigenen Seiten.",
  positions: "Plätze",
  language: "Sprache auf dem Papier",
  print: "Drucken",
  save: "Speichern",
  open: "Öffnen",
  preview: "Vorschau",
  drawing: "Die Seiten werden gezeichnet …",
  notDrawn: "Der Spiel-Computer hat die Seiten nicht geschickt. Vielleicht hat er viel zu tun.",
  pages: (pages) => `${count(pages, "Seite", "Seiten")}, für A4 oder Letter`,
  again: "Noch einmal",
};
