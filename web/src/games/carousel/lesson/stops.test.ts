import { expect, test } from "vitest";
import { trialPath } from "../questions/questionLinks";
import { readLink } from "../setup/rideOfQuery";
import { readStop, type Stop } from "./stops";

/** Where an address ends, after its redirects. */
function stopAt(address: string, savedStep = 0): Stop {
  const { pathname, searchParams, hash } = new URL(address, "http://localhost");
  const stop = readStop(pathname.slice(1), searchParams, hash, savedStep);
  return stop.at === "moved" ? stopAt(stop.to, savedStep) : stop;
}

const size = (positions: number, rings: number, ...players: number[]) => ({
  positions,
  rings,
  players,
});

test.each([
  ["explorer", { at: "set-up", guess: false, setup: size(5, 18, 1, 3) }],
  ["explorer?positions=6&rings=19).", { at: "set-up", setup: size(6, 19, 1) }],
  [
    "explorer?players=1,2&adjacent=yes&sportsmanship=no&rotations=9",
    { setup: { ...size(5, 18, 1, 2), allow_adjacent: true, sportsmanship: false, rotations: 9 } },
  ],
  ["explorer?view=ride", { at: "ride", watch: "", about: { guess: false } }],
  ["explorer?choices=tp", { at: "ride", choices: "TP", watch: "" }],
  [
    "explorer?view=watch&choices=TP&name=A%26B&name=Cy&looks=2,3&wizard=2&back=carousel/questions%23q3",
    {
      watch: "TP",
      about: { names: ["A&B", "Cy"], looks: [2, 3], wizard: 2, back: "carousel/questions#q3" },
    },
  ],
  ["questions", { at: "question", question: 1, guess: true }],
  ["questions#q4).", { at: "question", question: 4, guess: true }],
  ["questions?try=9", { at: "question", question: 1 }],
  ["questions?try=5&rider=3&choices=TP", { at: "trial", question: 5, rider: 3, choices: "TP" }],
  ["questions?try=6&alone=yes", { at: "trial", question: 6, rider: "alone" }],
  ["lesson?step=7", { at: "step", index: 6 }],
  ["lesson?question=2&answer=yes", { at: "question", question: 2, guess: false }],
])("carousel/%s leads to its stop", (address, stop) => {
  expect(stopAt(`carousel/${address}`)).toMatchObject(stop);
});

test("the lesson opens where it was left, and after its last step at any ride", () => {
  expect(stopAt("carousel/lesson", 3)).toEqual({ at: "step", index: 3 });
  expect(stopAt("carousel/lesson", 7)).toMatchObject({ at: "set-up", guess: true });
});

test("a question's ride is against the best Wizard, with the answer hidden", () => {
  const setup = { positions: 5, rings: 18, players: [1, 3] as [number, number] };
  expect(stopAt(trialPath(setup, 3, { question: 5, guess: true }, "TP"))).toMatchObject({
    at: "ride",
    setup: size(5, 18, 3, 1),
    choices: "TP",
    about: { wizard: 3, question: 5, guess: true },
  });
});

test.each(["lesson?step=8", "lesson?question=0", "explorer?rings=many"])(
  "carousel/%s is called broken",
  (address) => {
    expect(readLink(() => stopAt(`carousel/${address}`))).toHaveProperty("problem");
  },
);
