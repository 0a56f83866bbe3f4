import type { Catalogue } from "..";
import { formatsFor } from "../format";

const { count } = formatsFor("de");

export const progress: Catalogue["progress"] = {
  title: "Deine Datei",
  save: "In Datei sichern",
  load: "Aus Datei laden",
  help: "Sterne, Serie, Karten und Rätsel bleiben in diesem Browser. iPhone und iPad löschen sie manchmal nach einer Woche Pause. Eine Datei bewahrt sie auf oder bringt sie auf ein anderes Handy. Beim Laden geht nichts verloren.",
  loaded: "Alles aus der Datei ist geladen.",
  starsLeft: (entries) =>
    `Bei den Sternen ${count(entries, "beschädigten Eintrag", "beschädigte Einträge")} ausgelassen. Der Rest ist geladen.`,
  damagedLeft: "Teile der Datei sind beschädigt und fehlen. Der Rest ist geladen.",
  newerLeft: "Teile der Datei brauchen ein neueres Ringtable und fehlen. Der Rest ist geladen.",
  tooLarge: "Diese Datei ist zu groß: mehr als 32 MB.",
  unreadable: "Diese Datei lässt sich nicht lesen. Wähle sie noch einmal.",
  malformed:
    "Das ist kein Spielstand von Ringtable, oder er ist beschädigt. Alles bleibt, wie es war.",
  newer: "Diese Datei stammt von einem neueren Ringtable. Aktualisiere deins, um sie zu laden.",
};
