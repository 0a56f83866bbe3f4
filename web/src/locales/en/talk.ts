import { formatsFor } from "../format";

const { list } = formatsFor("en");

export const talk = {
  call: "Call",
  hush: "Hush",
  nothingWanted: "Your card wants nothing more there",
  callsFor: (ring: string) => `Calls for ${ring}`,
  passedOn: (rings: string[]) => `Also needed: ${list(rings)}`,
  passOn: "Pass the call on",
  cheers: { go: "Go, go!", bravo: "Bravo!", hurry: "Hurry!" },
  keys: "Keys: 1 to 5 pick your finger, then your neighbour's (with Shift: on your right). C calls, T turns the hourglass, Esc puts the ring back.",
  spoken: {
    go: "Go! The cards are face up.",
    turned: (name: string) => `${name} turns the hourglass.`,
    sandLow: "The sand is nearly gone!",
    calls: (name: string, ring: string, finger: string) => `${name} calls for ${ring}: ${finger}.`,
    needs: (name: string, ring: string) => `${name} needs ${ring}, on any finger.`,
    got: (ring: string, finger: string) => `You get ${ring}: ${finger}.`,
    passed: (giver: string, ring: string, receiver: string, finger: string) =>
      `${giver} passes ${ring} to ${receiver}: ${finger}.`,
  },
};
