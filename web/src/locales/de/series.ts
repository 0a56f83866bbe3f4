import type { Catalogue } from "..";

export const series: Catalogue["series"] = {
  scoreboard: "Spielstand",
  kinds: { "three-in-a-row": "Drei in Folge", "ten-points": "Zehn Punkte", ladder: "Die Leiter" },
  score: (score, goal) => `${score} von ${goal}`,
  cards: { green: "grüne Karten", yellow: "gelbe Karten", red: "rote Karten" },
  anyCard: "irgendeine Karte",
  step: (level, cards) => `${level}, ${cards}`,
  next: (step) => `Jetzt kommt: ${step}`,
  onceMore: (step) => `Noch mal: ${step}`,
  won: {
    "three-in-a-row": "Drei in Folge. Der Pokal ist euer!",
    "ten-points": "Zehn Punkte. Der Pokal ist euer!",
    ladder: "Ganz oben. Der Pokal ist euer!",
  },
  lost: "Diesmal kein Pokal. Versucht es noch mal!",
};
