import type { LessonStep } from "../../net/protocol.gen";

type Ask = (setup: LessonStep["setup"], passes: number) => string;

const topic = (title: string, tells: string, asks: Ask) => ({ title, tells, asks });

export const lesson = {
  topics: {
    clock: topic(
      "A clock goes round",
      "Turn the hand past 12. The hours go on, but the numbers start again.",
      ({ rings }) => `The hand starts at 12. Where is it after ${rings} hours?`,
    ),
    carousel: topic(
      "So does a carousel",
      "It is a small clock. Turn it, and each rider takes a ring. Look which rings line up!",
      ({ rings }) => `Who takes ring number ${rings}?`,
    ),
    remainder: topic(
      "What is left over",
      "Lay each rotation in a row. The rings that fill no row are left over: the remainder.",
      ({ rings, positions }) => `${rings} rings for ${positions} riders. How many are left over?`,
    ),
    "no-remainder": topic(
      "Nothing left over",
      "The last ring is gold. Add rings, and watch where it lands when a row is just full.",
      ({ rings, positions }) => `${rings} rings for ${positions} riders. Who gets the gold?`,
    ),
    star: topic(
      "The winning position",
      "The star marks who gets the gold if everybody takes. Add a whole rotation. Does it move?",
      ({ rings, positions }) =>
        `Too many to count! ${rings} rings for ${positions} riders. Where is the star?`,
    ),
    pass: topic(
      "What a pass does",
      "Tap one of your rings to pass it. It goes to the next rider. What happens to the gold?",
      (_, passes) => `If you pass ${passes} times, who gets the gold?`,
    ),
    steer: topic(
      "Steer the gold to you",
      "Each pass moves the star on by one. After the last rider comes rider 1.",
      ({ players }) => `You ride at ${players[0]}. How many passes bring the gold to you?`,
    ),
  },
  step: (number: number, steps: number) => `Step ${number} of ${steps}`,
  hours: "Hours",
  addRotation: "Add a rotation",
  points: (hours: number, hour: number) => `After ${hours} hours the hand points to ${hour}.`,
  takes: (ring: number, rider: number) => `Ring ${ring} goes to rider ${rider}.`,
  leftOver: (rotations: number, remainder: number) =>
    `${rotations} full rows, and ${remainder} left over.`,
  right: "Yes!",
  wrong: (number: number) => `Not ${number}.`,
  seePicture: "The picture shows how it goes.",
  tryAgain: "Try again!",
  another: "Another one",
  next: "Next",
  end: {
    title: "Now you know the secret",
    points: [
      "Divide the rings by the riders. The remainder says who gets the gold.",
      "No remainder? Then it is the last rider.",
      "Each pass moves the gold on by one rider.",
    ],
    path: "Try it on the puzzle path",
    again: "Start the lesson again",
    sure: {
      title: "Start the lesson again?",
      loss: "Its gold rings turn silver again. The stars on the puzzle path stay.",
      yes: "Yes, start again",
    },
  },
};
