import type { HintPlan as Plan } from "../../net/protocol.gen";
import type { Catalogue } from "..";
import { formatsFor, addressed as to } from "../format";

const { count, list } = formatsFor("de");

function route({ winning_position, passes_short }: Plan): string {
  if (passes_short === 0) return "Dann kommt das Gold zu dir.";
  return `Dann kommt das Gold zu Platz ${winning_position}; bis zu dir musst du noch ${passes_short}-mal passen.`;
}

export const carousel: Catalogue["carousel"] = {
  seatHint: "Auf den anderen Plätzen sitzen Stofftiere. Das sind die Nehmer: Sie nehmen immer.",
  bots: {
    add: "Zauberer dazuholen",
    standIn: (name) => `${name} ist weg. Soll ein Zauberer fahren?`,
    names: { novice: "Pip", steady: "Morwen", expert: "Aldebrand" },
    traits: {
      novice: "Will zum Gold und vergisst, dass du auch passen kannst.",
      steady: "Macht in den letzten zwei Runden nie einen Fehler.",
      expert: "Sieht die ganze Fahrt voraus und stellt Fallen.",
    },
  },
  hints: {
    moves: { take: "Nehmen.", pass: "Passen.", claim: "Ansagen!", "ride-on": "Weiterfahren." },
    claim: (rings) => `${rings} Ringe für ${rings} Reiter: Der letzte ist deiner.`,
    rideOn: (rings, riders) =>
      rings === riders
        ? "Die Zahl stimmt, aber das Gold ist noch nicht sicher."
        : `Zum Ansagen müssen ${riders} Ringe übrig sein, es sind aber ${rings}.`,
    reasons: {
      gold: () => "Das ist der Goldring!",
      "must-take": () => "Fair Play verlangt es.",
      "only-win": (plan) => `Nur so gewinnst du. ${route(plan)}`,
      "either-wins": (plan) => `Beide Züge können gewinnen. ${route(plan)}`,
      "blocks-rival": () => "Beim anderen Zug gewinnt dein Gegenüber.",
      "no-difference": () => "Bei bestem Spiel bringt dir kein Zug das Gold.",
      endless: () => "Wer den letzten Silberring nimmt, verschenkt das Gold.",
    },
  },
  options: {
    positions: "Plätze",
    rings: "Ringe",
    kits: "Startpakete",
    kitPositions: (positions) => `${positions} Plätze`,
    kit: (positions, rings) => `${positions} Plätze, ${rings} Ringe`,
    pace: "Tempo der Nehmer",
    paces: { step: "Zug um Zug", slow: "Langsam", steady: "Mittel", fast: "Schnell" },
    draw: "Plätze mit Karten auslosen",
    drawHelp: "Schalte es aus, um sie selbst zu wählen.",
    placeOf: (name) => `${name} fährt auf`,
    place: (seat) => `Platz von Person ${seat}`,
    marker: "Gewinnplatz zeigen",
    markerHelp: "Ein Stern zeigt, wer das Gold bekommt, wenn alle nehmen.",
    noAdjacency: "Abstand halten",
    noAdjacencyHelp: "Die Spielenden sitzen nie nebeneinander.",
    sportsmanship: "Fair Play",
    sportsmanshipHelp: "Sag das Gold eine Runde vorher an, dann muss dein Gegenüber nehmen.",
    missedClaim: "Wenn du das Ansagen vergisst",
    missedClaims: { half: "Halb", lost: "Pech", automatic: "Automatisch" },
    missedClaimHelp: {
      half: "Dein Gegenüber muss trotzdem nehmen, aber du gewinnst nur einen halben Goldring.",
      lost: "Dein Gegenüber darf passen und dir das Gold verderben.",
      automatic: "Die Spielleitung sagt für dich an.",
    },
    limit: "Fahrt begrenzen",
    rotations: "Runden",
    endsBeforeGold: (rotations) =>
      `Die Fahrt ist nach ${count(rotations, "Runde", "Runden")} aus, bevor das Gold kommt.`,
    noLimit: "Nicht begrenzen",
  },
  draw: {
    title: "Wer fährt wo?",
    pick: (name) => to(name, "zieh eine Karte!"),
    picking: (name) => `${name} zieht eine Karte …`,
    takenAway: (positions) => `Die Nachbarn ${list(positions.map(String))} kommen weg.`,
    faceDown: (card) => `Karte ${card}, verdeckt`,
    faceUp: (position, gone) => `Platz ${position}, ${gone ? "weggelegt" : "gezogen"}`,
    board: "Alle einsteigen!",
  },
  next: "Weiter",
  undone: (position, left) => `Zurück zu Platz ${position}. Noch ${count(left, "Ring", "Ringe")}.`,
  rotation: "Aktuelle Runde",
  ofRotations: (rotations) => `von ${rotations}`,
  remaining: "Ringe übrig",
  winningPosition: (position) => `Aktueller Gewinnplatz: ${position}`,
  take: "Nehmen",
  takeGold: "Nimm das Gold!",
  pass: "Passen",
  claim: "Ansagen",
  hurry: "Schneller",
  moved: (position, took, left) =>
    `Platz ${position} ${took ? "nimmt" : "passt"}. Noch ${count(left, "Ring", "Ringe")}.`,
  rideOn: "Weiterfahren",
  endRide: "Niemand gibt nach. Fahrt beenden?",
  ending: { title: "Fahrt beenden?", loss: "Dann bekommt niemand das Gold.", yes: "Ja, beenden" },
  ridesAt: (name, position) => `${name ? `${name} fährt` : "Du fährst"} auf Platz ${position}.`,
  takersTurn: (position) => `Der Nehmer auf Platz ${position} nimmt einen Ring`,
  turnOf: (name) => `${name} überlegt …`,
  yourTurn: (name) => to(name, "nehmen oder passen?"),
  yourGold: (name) => to(name, "da kommt das Gold!"),
  mustTake: (name) => to(name, "bleib fair: Du musst nehmen"),
  claimNow: (name) => to(name, "gehört dir das Gold in der nächsten Runde?"),
  mayClaim: (name) => `${name} darf ansagen …`,
  claims: (name) => (name ? `${name} sagt an.` : "Du sagst an."),
  verdicts: {
    valid: (rings) => `Richtig! ${rings} Ringe für ${rings} Reiter.`,
    "wrong-count": (rings, riders) =>
      `Nein: Dafür müssen genau ${riders} Ringe übrig sein, nicht ${rings}.`,
    "ride-ends-first": () => "Nein: Die Fahrt endet vorher.",
    "rival-can-win": () => "Nein: Wer nach dir kommt, kann passen und das Gold holen.",
  },
  result: {
    wins: (name) => `${name ? `${name} gewinnt` : "Du gewinnst"} das Gold!`,
    takerWins: (position) => `Der Nehmer auf Platz ${position} bekommt das Gold`,
    nobody: "Die Fahrt ist aus, und niemand hat das Gold",
    half: "Ohne Ansage zählt es als halber Ring.",
    inRotation: (rotation) => `Runde ${rotation}:`,
    claims: "Ansagen",
    tally: "Goldringe",
    takers: "Nehmer",
    why: "Warum?",
  },
};
