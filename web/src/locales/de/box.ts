import type { Catalogue } from "..";

export const box: Catalogue["box"] = {
  title: "Das echte Spiel",
  pitch: "Ihr habt die Ringe. Dieses Handy gibt die Karten, ist die Sanduhr und zählt die Punkte.",
  players: "Mitspielende",
  deal: "Karten geben",
  round: (number) => `Runde ${number}`,
  fill: (players) => `In den Beutel: ${players} Ringe von jeder Farbe.`,
  fillWithGlitter: (players) =>
    `In den Beutel: ${players} Ringe von jeder Farbe und der Glitzerring.`,
  draw: "Nicht gucken! Angelt mit rechts je etwa fünf, auf mindestens drei Finger. Wer zuletzt dran ist, leert den Beutel.",
  oneCard: "Legt das Handy in die Mitte. Eine Karte gilt für alle.",
  countOff: (players) =>
    `Legt das Handy in die Mitte und zählt von 1 bis ${players} durch. Deine Zahl ist deine Karte. Antippen dreht sie.`,
  ready: "Wir sind bereit",
  card: (player) => (player ? `Karte ${player}` : "Die Karte"),
  tower: "Auf einem Finger",
  done: "Fertig!",
  won: "Gewonnen",
  lost: "Verloren",
  nextRound: "Nächste Runde",
  newGame: "Neues Spiel",
  backToGame: "Zurück zu unserem Spiel",
  dealAnew: {
    title: "Ein neues Spiel anfangen?",
    loss: "Euer angefangenes Spiel ist dann weg, und der Spielstand auch.",
    yes: "Ja, neues Spiel",
  },
  notDone: "Hoppla, doch nicht fertig",
  inTime: "Wir waren rechtzeitig fertig",
  tryAgain: "Noch mal versuchen",
  damaged: "Das gespeicherte Spiel ist nicht lesbar. Bitte fangt ein neues an.",
};
