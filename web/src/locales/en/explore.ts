import { formatsFor } from "../format";

const { count, list } = formatsFor("en");
const passes = (number: number) => count(number, "pass", "passes");
const rings = (number: number) => count(number, "ring", "rings");
const turns = (number: number) => count(number, "turn", "turns");
const seats = (players: readonly number[]) => list(players.map(String));

export const explore = {
  you: "You",
  rider: (position: number) => `Rider ${position}`,
  letters: { T: "T", P: "P" },
  solving: "Working it out…",
  askAgain: "Try once more",
  links: {
    broken: "This link is broken.",
    number: (name: string, min: number, max: number) =>
      `“${name}” must be a whole number from ${min} to ${max}.`,
    flag: (name: string) => `“${name}” must be yes or no.`,
    players: "“players” must be one position or two.",
    letters: (name: string) => `“${name}” may hold only T for take and P for pass.`,
    impossible: "The moves in this link do not fit the ride.",
    afresh: "Choose a ride",
  },
  setup: {
    size: (positions: number, size: number) => `${positions} positions · ${rings(size)}`,
    seats: (players: readonly number[]) =>
      `${players.length > 1 ? "players" : "alone"} at ${seats(players)}`,
    fair: "Good Sportsmanship",
    unfair: "no Good Sportsmanship",
    limit: (rotations: number) => count(rotations, "rotation", "rotations"),
  },
  endings: {
    rider: (position: number) => `Rider ${position} wins`,
    taker: (position: number) => `Taker ${position} wins`,
    nobody: "Nobody wins",
    endless: "It never ends",
  },
  count: {
    atStart: "At the start",
    rings: (left: number) => `${rings(left)} left:`,
    rotations: (whole: number) => count(whole, "whole rotation", "whole rotations"),
    remainder: (rest: number) => (rest ? `and ${rest} more` : "and none over"),
    lands: (first: number, lands: number) =>
      `Count round from position ${first}, and the gold lands on ${lands}.`,
  },
  ride: {
    leave: "Leave the ride",
    undo: "Undo",
    restart: "Start again",
    review: "Look back at this ride",
    stuck: "If nobody gives in, this goes on for ever.",
  },
  review: {
    title: "Looking back",
    unfinished: "This ride did not get to its end",
    whose: "Whose ride?",
    slips: "It slipped in these rotations",
    slippedIn: (rotation: number) => `the win slipped away in rotation ${rotation}`,
    neverAlone: "this ride could never be won",
    headlines: {
      flawless: "nothing slipped. Well ridden!",
      half: "you won, but only half a ring",
      "let-in": "you won, with a little luck",
      never: "you never had a sure win",
      "still-open": "the gold can still be yours",
    },
    stories: {
      flawless: "The gold was yours to win from the start, and you never let go.",
      half: "You forgot to claim. Next time, claim when one ring is left for each rider.",
      "let-in": "Your rival could have stopped you, but let you in.",
      never: "So you threw no win away. The count shows why.",
      "still-open": "From where the ride stopped, there is a sure way to it.",
    },
    moment: (rotation: number, left: number, took: boolean) =>
      `In rotation ${rotation}, with ${rings(left)} left, you ${took ? "took" : "passed"}.`,
    shouldHave: (take: boolean): string =>
      `${take ? "Taking" : "Passing"} would have kept the win.`,
    missedClaim: "That was right! But you did not claim, so your rival was free to pass, and did.",
    made: (took: boolean): string => (took ? "You took" : "You passed"),
    other: (take: boolean): string => (take ? "If you take" : "If you pass"),
    reasons: {
      none: (short: number, chances: number) =>
        short
          ? `It needs ${passes(short)} to get to you, and you have ${turns(chances)} to pass in. That works!`
          : "That is you!",
      "too-few-turns": (short: number, chances: number) =>
        `It needs ${passes(short)} to get to you, but you have ${chances ? `only ${turns(chances)}` : "no turn left"} to pass in.`,
      "ride-ends": () => "The ride ends before the gold can get to you.",
      rival: (short: number) =>
        `${short ? `Alone, ${passes(short)} would bring it to you.` : "That is you, for now."} But your rival can pass too, and push the gold past you.`,
    },
    bestPlay: (ending: string) => `With best play: ${ending}.`,
    tryAgain: "Try again from here",
    rideAgain: "Ride it again",
    tryTogether: "Try it with two players",
    watch: "Watch every move",
    explore: "Explore this carousel",
  },
  explorer: {
    setup: "The set-up",
    seatsAndRules: "Seats and rules",
    players: "Real Players",
    playerCounts: { one: "One", two: "Two" },
    underBestPlay: (length: number | null) =>
      length === null ? "if both play their best" : `with best play, after ${turns(length)}`,
    ifAllTake: "If everybody takes",
    ride: "Ride it",
    watch: "Watch best play",
    ways: (ways: string) => `${ways} winning ${ways === "1" ? "sequence" : "sequences"}`,
    waysHelp: (position: number, rival: boolean) =>
      `Rider ${position}'s choices${rival ? ", against a rival's best play" : ""}: T is take, P is pass. Tap one to watch it.`,
    noWays: (rival: boolean): string =>
      rival
        ? "Neither player can make sure of the gold."
        : "No takes and passes bring the gold to this seat.",
    noChoice: "The gold comes at once",
    more: "Show more",
    firstOnly: (listed: number) => `These are the first ${listed}.`,
    colours: "Each button shows what its move leads to, with best play from then on.",
    wins: "Wins",
    inTurns: (length: number) => `in ${turns(length)}`,
    star: (position: number) => `star on ${position}`,
    trail: "The moves so far",
    worths: { win: "winning", miss: "neither player wins", loss: "losing" },
    made: (position: number, took: boolean, worth: string, mistake: boolean) =>
      `Rider ${position} ${took ? "took" : "passed"}: ${worth}${mistake ? ", a mistake" : ""}. Go back to before it.`,
  },
  map: {
    title: "Who wins?",
    help: (positions: number) =>
      `Each square is a ride, and shows the position that wins it. A gap comes every ${positions} rings: one rotation. Can you see a pattern? Tap a square to open it.`,
    seats: "Seats",
    player: (player: number) => (player ? `Player ${player}` : "The player"),
    taker: "A Taker",
    cell: (size: number, players: readonly number[]) =>
      `${rings(size)}, riding at ${seats(players)}:`,
    passes: "Passes needed",
    withPasses: (needed: number) => (needed ? ` with ${passes(needed)}` : ""),
    fewer: "Fewer rings",
    more: "More rings",
  },
};
