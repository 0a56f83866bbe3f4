import type { SetbackView } from "../../net/protocol.gen";
import { formatsFor } from "../format";

const { count } = formatsFor("en");
const moves = (number: number) => count(number, "move", "moves");

export const replay = {
  title: "Replay",
  source: (code: string, number: number) => `${code}, game ${number}`,
  download: "Download",
  review: "Review",
  moves: "All moves",
  deal: "The deal",
  hourglass: "Hourglass",
  moveOf: (move: number, all: number) => `Move ${move} of ${all}`,
  play: "Play",
  steps: { first: "To the start", back: "Step back", forward: "Step on", last: "To the end" },
  keys: "Keys: left and right step, Home and End jump, Space plays. N finds the next slip, B shows a better way, Esc leaves it.",
  reviewing: "Looking for slips…",
  reviewFailed: "The review did not come.",
  noMoves: "No moves were made.",
  slips: (slips: number, lost: number, proved: boolean) =>
    `${count(slips, "slip", "slips")} cost ${proved ? "" : "about "}${moves(lost)}.`,
  noSlips: {
    won: "No slips found. Well played!",
    lost: "No slips found, but the sand ran out.",
    stopped: "No slips found before the game was stopped.",
    unfinished: "No slips found, but no win yet.",
  },
  good: "No slip here.",
  cost: ({ first, last, cost, proved }: SetbackView) =>
    first < last
      ? `Moves ${first} to ${last} cost ${proved ? "" : "about "}${moves(cost)}.`
      : proved
        ? `A slip! It cost ${moves(cost)}.`
        : `Maybe a slip: about ${moves(cost)}.`,
  outcomes: {
    won: "Every hand is right!",
    lost: "Here the sand ran out.",
    stopped: "Here the game was stopped.",
    unfinished: "The moves end here.",
  },
  nextSlip: "Next slip",
  betterWay: "Better way",
  bestWay: "Show a win",
  branch: (all: number) => `This way takes ${moves(all)} in all.`,
  toRound: "Real game",
  tryFromHere: "Try from here",
  yourTry: "Your try",
  toReplay: "Back to the replay",
  refusals: {
    malformed: "This file is not a replay, or it is damaged.",
    "newer-format": "This replay comes from a newer Ringtable. Update yours to open it.",
    "no-such-game": "There is no replay at this link.",
    "still-running": "This game is not over yet. Its replay comes afterwards.",
  },
  file: {
    choose: "Choose a file",
    pitch:
      "Every round's replay has a download button. Open that file here, or drop it on the picture.",
    tooLarge: "This file is too big for a replay: more than 32 MB.",
    unreadable: "This file cannot be read. Choose it again.",
    round: (rounds: number) => `Round (1 to ${rounds})`,
    illegal: (move: number, why: string) =>
      `The replay stops before move ${move}, which breaks a rule: ${why}`,
    tooLong: (shown: number) => `The replay shows only the first ${moves(shown)}.`,
    unfit: {
      names: "The names in this file do not fit, so they are left out.",
      times: "The times in this file do not fit, so they are left out.",
      seconds: "The round's length in this file is unclear, so it is left out.",
      outcome: "How the round ended is unclear in this file, so it is left out.",
    },
    watch: "Watch",
    notKept: "This replay is not on this device. Choose its file.",
  },
};
