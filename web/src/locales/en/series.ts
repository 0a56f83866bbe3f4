export const series = {
  scoreboard: "Scoreboard",
  kinds: { "three-in-a-row": "Three in a row", "ten-points": "Ten points", ladder: "The ladder" },
  score: (score: number, goal: number) => `${score} of ${goal}`,
  cards: { green: "green cards", yellow: "yellow cards", red: "red cards" },
  anyCard: "any card",
  step: (level: string, cards: string) => `${level}, ${cards}`,
  next: (step: string) => `Next: ${step}`,
  onceMore: (step: string) => `Once more: ${step}`,
  won: {
    "three-in-a-row": "Three in a row. The cup is yours!",
    "ten-points": "Ten points. The cup is yours!",
    ladder: "Right to the top. The cup is yours!",
  },
  lost: "No cup this time. Try again!",
};
