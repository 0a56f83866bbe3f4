import type { Catalogue } from "..";

export const learn: Catalogue["learn"] = {
  newHere: "Neu im Spiel?",
  newRule: "Neu!",
  tips: {
    stacks: "Teilen sich Ringe einen Finger, zählt die Reihenfolge: der unterste zuerst.",
    crosses: "Auf einen durchgestrichenen Finger darf kein Ring, nur von ihm herunter.",
    tower: "Staple alle fünf Ringe auf einem Finger, wie auf der Karte vom Daumen an.",
    glitter:
      "Mit dem Glitzerring gibst du in beide Richtungen, und zuletzt kommt er auf die Sanduhr.",
  },
  shortTips: {
    stacks: "Stapel: der unterste Ring zuerst.",
    crosses: "Kein Ring auf Finger mit Kreuz.",
    tower: "Alle fünf Ringe auf einen Finger.",
    glitter: "Mit Glitzer gibst du in beide Richtungen.",
  },
  tutorial: {
    title: "Fringers lernen",
    leave: "Übung verlassen",
    progress: "So weit bist du",
    next: "Weiter",
    showMe: "Zeig's mir",
    again: "Noch mal",
    allRight: "Alle drei Hände stimmen!",
    playBots: "Mit Bots spielen",
    readRules: "Alle Regeln",
    notThere: "Die Karte will den Ring an einem anderen Finger.",
    notNow: "Behalte den Ring noch kurz.",
    passed: (giver, ring, receiver, finger) =>
      `${giver}: ${ring} weitergegeben. ${receiver}, ${finger}.`,
    turnedEarly: (seconds) => `Zu früh: So bleiben nur ${seconds} s. Noch mal!`,
    turnedLate: (seconds) => `Gut abgepasst! Das gibt ${seconds} s.`,
    ranOut: "Leer! In einer echten Runde wäre das verloren. Noch mal!",
    won: "Jetzt kannst du Fringers. In einer echten Runde spielen alle gleichzeitig!",
    keys: {
      card: () => "Es geht auch mit Tasten: 1 bis 5 sind die Finger, vom Daumen an.",
      drag: (from, to) => `Mit Tasten: ${from} nimmt den Ring, ${to} gibt ihn weiter.`,
      tap: (from, to) => `Mit Tasten: erst ${from}, dann ${to}.`,
      own: (from) => `Mit Tasten: Drück die ${from}.`,
      colour: () => "Mit Tasten: Drück die Zahl des Fingers. Esc legt den Ring zurück.",
      call: (_, to) => `Mit Tasten: Drück die ${to}.`,
      sand: () => "Mit Tasten: T dreht die Sanduhr.",
      last: () => "Mit Tasten: erst die Zahl deines Fingers, dann die für die Nachbarhand.",
    },
    steps: {
      card: () => "Jede Hand soll aussehen wie ihre Karte. Ein Haken heißt: Dieser Ring stimmt.",
      drag: (left) =>
        `Ringe wandern nach links, zu ${left}. Zieh deinen roten Ring auf ${left}s Daumen.`,
      tap: (left) =>
        `Tippen geht auch: erst auf deinen gelben Ring, dann auf ${left}s Zeigefinger.`,
      own: () =>
        "Schwarz steckt falsch. Selbst umstecken ist verboten: Schick ihn im Kreis! Tipp ihn an.",
      colour: (left) => `Nie auf dieselbe Farbe! Steck ihn ${left} an einen Finger, der leuchtet.`,
      travel: (left, right) => `${left} gibt ihn an ${right} weiter …`,
      call: (_, right) =>
        `Nur ${right} darf dir Ringe anstecken. Tipp auf deinen kleinen Finger und ruf Schwarz.`,
      sand: () => "Dreh die Sanduhr spät, aber bevor sie leer ist. Warte auf Grün und tipp sie an!",
      last: (left) => `Nur noch ein Ring! Schau auf ${left}s Karte: Wohin gehört Türkis?`,
    },
  },
};
