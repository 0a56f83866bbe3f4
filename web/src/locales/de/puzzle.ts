import type { Catalogue } from "..";
import { formatsFor } from "../format";

const { count } = formatsFor("de");

export const puzzle: Catalogue["puzzle"] = {
  title: "Rätsel",
  titles: "Rätsel",
  pitch: "Du bewegst alle Hände, ganz ohne Uhr. Wie wenige Züge brauchst du?",
  loading: "Einen Moment …",
  hands: "Hände",
  hand: (seat) => `Hand ${seat}`,
  passesTo: (name) => `an ${name}`,
  deal: "Austeilen",
  par: "Par",
  bestKnown: "Bestwert",
  undo: "Zug zurück",
  restart: "Von vorn",
  undone: (moves) => `Zurückgenommen. ${count(moves, "Zug", "Züge")} gemacht.`,
  restarted: "Wieder am Anfang.",
  toTimer: "Der Glitzerring kommt auf die Sanduhr.",
  keys: "Tasten: Pfeile wählen eine Hand. 1 bis 5 wählen ihren Finger, dann den der nächsten (mit Umschalt: der vorigen). U nimmt zurück, H gibt einen Tipp, T ist die Sanduhr.",
  solved: "Gelöst!",
  stars: (stars) => `${stars} von 3 Sternen`,
  tally: (moves, hints) =>
    `${count(moves, "Zug", "Züge")}, ${hints ? count(hints, "Tipp", "Tipps") : "keine Tipps"}`,
  onPar: "Genau so viele hattest du!",
  overPar: (extra) => `Du hast ${extra} mehr gebraucht.`,
  beaten: "Du hast den Computer geschlagen!",
  again: "Noch ein Versuch",
  next: "Nächstes Rätsel",
  choose: "Rätsel aussuchen",
  share: "Rätsel teilen",
  shareHelp: "Dieser Link öffnet genau dieselben Ringe und Karten.",
  link: "Link",
  badLink: "In diesem Link steckt kein Rätsel. Fehlt ein Stück davon?",
  daily: {
    title: "Tagesrätsel",
    pitch: "Drei Hände, keine Uhr. Schaffst du Par?",
    play: "Spielen",
    week: "Diese Woche",
    streak: (days) => (days ? `Serie: ${count(days, "Tag", "Tage")}` : "Starte heute eine Serie!"),
    share: "Ergebnis teilen",
    result: "Dein Ergebnis",
    shareTitle: (day) => `Fringers-Rätsel ${day}`,
    tomorrow: "Jeden Tag ein neues, von Montag bis Sonntag immer schwerer.",
  },
};
