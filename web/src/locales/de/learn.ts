import type { Catalogue } from "..";

export const learn: Catalogue["learn"] = {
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
};
