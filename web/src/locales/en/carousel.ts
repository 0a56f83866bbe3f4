import type { HintPlan as Plan } from "../../net/protocol.gen";
import { formatsFor, addressed as to } from "../format";

const { count, list } = formatsFor("en");

function route({ winning_position, passes_short }: Plan): string {
  if (passes_short === 0) return "the gold is then heading for you.";
  const passes = count(passes_short, "pass", "passes");
  return `the gold then heads for ${winning_position}, ${passes} before you.`;
}

export const carousel = {
  seatHint: "Toy animals fill the other places. They are the Takers: they always take.",
  bots: {
    add: "Add a Wizard",
    standIn: (name: string) => `${name} is away. Let a Wizard ride?`,
    names: { novice: "Pip", steady: "Morwen", expert: "Aldebrand" },
    traits: {
      novice: "Steers for the gold, and forgets that you can pass too.",
      steady: "Never slips in the last two rotations.",
      expert: "Sees the whole ride, and sets traps.",
    },
  },
  hints: {
    moves: { take: "Take.", pass: "Pass.", claim: "Claim!", "ride-on": "Ride on." },
    claim: (rings: number) => `${rings} rings are left for ${rings} riders, so the last is yours.`,
    rideOn: (rings: number, riders: number) =>
      rings === riders
        ? "The count is right, but the gold is not safe yet."
        : `A claim needs ${riders} rings left, and there are ${rings}.`,
    reasons: {
      gold: () => "It is the gold ring!",
      "must-take": () => "Good Sportsmanship says that you must.",
      "only-win": (plan: Plan) => `Only that wins: ${route(plan)}`,
      "either-wins": (plan: Plan) => `Both moves can win: ${route(plan)}`,
      "blocks-rival": () => "The other move lets your rival win.",
      "no-difference": () => "With best play, neither move gets you the gold.",
      endless: () => "Whoever takes the last silver ring gives the gold away.",
    },
  },
  options: {
    positions: "Positions",
    rings: "Rings",
    kits: "Starter kits",
    kitPositions: (positions: number) => `${positions} positions`,
    kit: (positions: number, rings: number) => `${positions} positions, ${rings} rings`,
    pace: "How the Takers move",
    paces: { step: "Step by step", slow: "Slow", steady: "Steady", fast: "Fast" },
    draw: "Draw cards for positions",
    drawHelp: "Switch it off to set them by hand.",
    placeOf: (name: string) => `${name} rides at`,
    place: (seat: number) => `Position of player ${seat}`,
    marker: "Show the winning position",
    markerHelp: "A star shows who gets the gold if everyone takes.",
    noAdjacency: "No Adjacency",
    noAdjacencyHelp: "Players never ride next to each other.",
    sportsmanship: "Good Sportsmanship",
    sportsmanshipHelp: "Claim the gold one round ahead, and your rival must take.",
    missedClaim: "If you forget to claim",
    missedClaims: { half: "Half", lost: "Lost", automatic: "Automatic" },
    missedClaimHelp: {
      half: "Your rival must still take, but you win only half a gold ring.",
      lost: "Your rival may pass, and spoil it.",
      automatic: "The Ringmaster claims for you.",
    },
    limit: "Limit the ride",
    rotations: "Rotations",
    endsBeforeGold: (rotations: number) =>
      `The ride stops after ${count(rotations, "rotation", "rotations")}, before the gold comes.`,
    noLimit: "No limit",
  },
  draw: {
    title: "Who rides where?",
    pick: (name: string | null) => to(name, "pick a card!"),
    picking: (name: string) => `${name} is picking a card…`,
    takenAway: (positions: number[]) => `Next door, ${list(positions.map(String))} are taken away.`,
    faceDown: (card: number) => `Card ${card}, face down`,
    faceUp: (position: number, gone: boolean) =>
      `Position ${position}, ${gone ? "taken away" : "drawn"}`,
    board: "All aboard!",
  },
  next: "Next",
  undone: (position: number, left: number) =>
    `Back to rider ${position}. ${count(left, "ring", "rings")} left.`,
  rotation: "Current Rotation",
  ofRotations: (rotations: number) => `of ${rotations}`,
  remaining: "Rings Remaining",
  winningPosition: (position: number) => `Current Winning Position: ${position}`,
  take: "Take",
  takeGold: "Take the gold!",
  pass: "Pass",
  hurry: "Faster",
  moved: (position: number, took: boolean, left: number) =>
    `Rider ${position} ${took ? "takes" : "passes"}. ${count(left, "ring", "rings")} left.`,
  claim: "Claim",
  rideOn: "Ride on",
  endRide: "Nobody will give in. End the ride?",
  ending: { title: "End the ride?", loss: "Then nobody gets the gold.", yes: "Yes, end it" },
  ridesAt: (name: string | null, position: number) =>
    `${name ? `${name} rides` : "You ride"} at ${position}.`,
  takersTurn: (position: number) => `The Taker at ${position} takes a ring`,
  turnOf: (name: string) => `${name} is choosing…`,
  yourTurn: (name: string | null) => to(name, "take or pass?"),
  yourGold: (name: string | null) => to(name, "here comes the gold!"),
  mustTake: (name: string | null) => to(name, "be a good sport: you must take"),
  claimNow: (name: string | null) => to(name, "is the gold yours next time round?"),
  mayClaim: (name: string) => `${name} may claim…`,
  claims: (name: string | null) => (name ? `${name} claims.` : "You claim."),
  verdicts: {
    valid: (rings: number) => `Right! ${rings} rings are left for ${rings} riders.`,
    "wrong-count": (rings: number, riders: number) =>
      `Not so: a claim needs exactly ${riders} rings left, not ${rings}.`,
    "ride-ends-first": () => "Not so: the ride ends before that turn.",
    "rival-can-win": () => "Not so: the next rider can pass, and win the gold.",
  },
  result: {
    wins: (name: string | null) => `${name ? `${name} wins` : "You win"} the gold!`,
    takerWins: (position: number) => `The Taker at ${position} gets the gold`,
    nobody: "The ride is over, and nobody got the gold",
    half: "The claim was missed, so it counts as half a ring.",
    inRotation: (rotation: number) => `Rotation ${rotation}:`,
    claims: "Claims",
    tally: "Gold rings",
    takers: "Takers",
    why: "Why?",
  },
};
