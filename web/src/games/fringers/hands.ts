/** Reads hands as the server describes them. Only the server decides which passes are legal. */

import type { HandView } from "../../net/protocol.gen";

export type Hand = Required<HandView>;

export interface Finger {
  seat: number;
  finger: number;
}

export interface Pass {
  giver: number;
  finger: number;
  ring: string;
  receiver: number;
  target: number;
}

export function stackOn(hands: readonly Hand[], { seat, finger }: Finger): string {
  return hands[seat - 1]?.stacks[finger - 1] ?? "";
}

export function topRing(hands: readonly Hand[], place: Finger): string {
  return stackOn(hands, place).slice(-1);
}

/** A hand whose card is hidden still shows its crosses: those fingers accept nothing. */
export function crossedFingers({ accepts }: Hand): number[] {
  return accepts.flatMap((rings, index) => (rings ? [] : index + 1));
}

/** Whether the glitter ring is in any of these stacks, or written hands. */
export function hasGlitter(rings: readonly string[]): boolean {
  return rings.join().includes("*");
}

/** Whether the ring that this pass has just brought never has to move again. */
export function hasSettled(hands: readonly Hand[], pass: Pass): boolean {
  const height = stackOn(hands, destination(pass)).length;
  return hands[pass.receiver - 1]?.settled[pass.target - 1] === height;
}

export function source(pass: Pass): Finger {
  return { seat: pass.giver, finger: pass.finger };
}

export function destination(pass: Pass): Finger {
  return { seat: pass.receiver, finger: pass.target };
}

export function reversed({ giver, finger, ring, receiver, target }: Pass): Pass {
  return { giver: receiver, finger: target, ring, receiver: giver, target: finger };
}

export function sameFinger(one: Finger | null | undefined, other: Finger): boolean {
  return one?.seat === other.seat && one.finger === other.finger;
}

export function isOffered(hands: readonly Hand[], pass: Pass): boolean {
  const reaches = hands[pass.giver - 1]?.receivers.includes(pass.receiver);
  return !!reaches && !!hands[pass.receiver - 1]?.accepts[pass.target - 1]?.includes(pass.ring);
}

/** The hands as they will be if the table accepts a pass that it has not answered yet. */
export function withPass(hands: readonly Hand[], pass: Pass): readonly Hand[] {
  if (topRing(hands, source(pass)) !== pass.ring) return hands;
  const [from, to] = [source(pass), destination(pass)];
  const given = withStack(hands, from, stackOn(hands, from).slice(0, -1));
  return withStack(given, to, stackOn(hands, to) + pass.ring);
}

/** Updates what the finger accepts: the old top ring, but not the new one. A cross accepts none. */
function withStack(hands: readonly Hand[], place: Finger, stack: string): readonly Hand[] {
  const change = (values: string[], to: (value: string) => string) =>
    values.map((value, index) => (index === place.finger - 1 ? to(value) : value));
  const accepted = (rings: string) =>
    rings && (rings + topRing(hands, place)).replace(stack.slice(-1), "");
  return hands.map((hand, index) =>
    index === place.seat - 1
      ? {
          ...hand,
          stacks: change(hand.stacks, () => stack),
          accepts: change(hand.accepts, accepted),
        }
      : hand,
  );
}
