import type { Catalogue } from "..";
import { formatsFor } from "../format";

const { count } = formatsFor("de");
const moves = (number: number) => count(number, "Zug", "Züge");

export const replay: Catalogue["replay"] = {
  title: "Rückblick",
  source: (code, number) => `${code}, Spiel ${number}`,
  download: "Herunterladen",
  review: "Auswertung",
  moves: "Alle Züge",
  deal: "Der Anfang",
  hourglass: "Sanduhr",
  moveOf: (move, all) => `Zug ${move} von ${all}`,
  play: "Abspielen",
  steps: {
    first: "Zum Anfang",
    back: "Einen Zug zurück",
    forward: "Einen Zug vor",
    last: "Zum Ende",
  },
  keys: "Tasten: Links und rechts gehen einen Zug, Pos1 und Ende springen, die Leertaste spielt ab. N sucht den nächsten Patzer, B zeigt einen besseren Weg, Esc verlässt ihn.",
  reviewing: "Patzer werden gesucht …",
  reviewFailed: "Die Auswertung kam nicht an.",
  noMoves: "Niemand hat gezogen.",
  slips: (slips, lost, proved) =>
    `${count(slips, "Patzer kostete", "Patzer kosteten")} ${proved ? "" : "etwa "}${moves(lost)}.`,
  noSlips: {
    won: "Kein Patzer gefunden. Stark!",
    lost: "Kein Patzer gefunden, aber der Sand war durch.",
    stopped: "Kein Patzer gefunden, bis abgebrochen wurde.",
    unfinished: "Kein Patzer gefunden, aber noch kein Sieg.",
  },
  good: "Kein Patzer.",
  cost: ({ first, last, cost, proved }) =>
    first < last
      ? `Zug ${first} bis ${last} kosteten ${proved ? "" : "etwa "}${moves(cost)}.`
      : proved
        ? `Patzer! Das kostete ${moves(cost)}.`
        : `Vielleicht ein Patzer: etwa ${moves(cost)}.`,
  outcomes: {
    won: "Alle Hände stimmen!",
    lost: "Hier war der Sand durch.",
    stopped: "Hier wurde abgebrochen.",
    unfinished: "Hier enden die Züge.",
  },
  nextSlip: "Nächster Patzer",
  betterWay: "Besserer Weg",
  bestWay: "Lösung zeigen",
  branch: (all) => `Dieser Weg braucht insgesamt ${moves(all)}.`,
  toRound: "Echtes Spiel",
  tryFromHere: "Ab hier probieren",
  yourTry: "Dein Versuch",
  toReplay: "Zurück zum Rückblick",
  refusals: {
    malformed: "Diese Datei ist kein Rückblick, oder sie ist beschädigt.",
    "newer-format": "Dieser Rückblick stammt aus einem neueren Ringtable. Aktualisiere deines.",
    "no-such-game": "Unter diesem Link gibt es keinen Rückblick.",
    "still-running": "Dieses Spiel läuft noch. Den Rückblick gibt es danach.",
  },
  file: {
    choose: "Datei wählen",
    pitch:
      "Jeden Rückblick kannst du herunterladen. Öffne die Datei hier, oder zieh sie auf das Bild.",
    tooLarge: "Diese Datei ist zu groß für einen Rückblick: mehr als 32 MB.",
    unreadable: "Diese Datei lässt sich nicht lesen. Wähle sie noch einmal.",
    round: (rounds) => `Runde (1 bis ${rounds})`,
    illegal: (move, why) => `Der Rückblick endet vor Zug ${move}, der eine Regel bricht: ${why}`,
    tooLong: (shown) => `Der Rückblick zeigt nur die ersten ${moves(shown)}.`,
    unfit: {
      names: "Die Namen in dieser Datei passen nicht und bleiben weg.",
      times: "Die Zeiten in dieser Datei passen nicht und bleiben weg.",
      seconds: "Die Dauer der Runde ist in dieser Datei unklar und bleibt weg.",
      outcome: "Das Ende der Runde ist in dieser Datei unklar und bleibt weg.",
    },
    watch: "Ansehen",
    notKept: "Dieser Rückblick ist nicht auf diesem Gerät. Wähle seine Datei.",
  },
};
