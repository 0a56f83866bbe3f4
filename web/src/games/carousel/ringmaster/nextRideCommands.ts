/** The commands that set up the planned ride at the table, and what they would discard. */

import type { MemberView, RoomView } from "../../../net/protocol.gen";
import type { CommandRequest, Snapshot } from "../../../net/TableClient";
import type { Plan } from "./plan";
import { namesOf } from "./riderNames";

export interface NextRideCommands {
  commands: CommandRequest[];
  losses: ("ride" | "tally")[];
}

/** The Ringmaster hosts a locked table without a seat, and the children are their guests. */
function guestsOf(room: RoomView): MemberView[] {
  return room.members.filter(({ id }) => id !== room.host);
}

/** Null unless the same children are already seated, ignoring order and case. */
function reseatSame(room: RoomView, names: string[], looks: number[]): CommandRequest[] | null {
  const guests = guestsOf(room);
  const same = names.flatMap((name) => {
    const guest = guests.find((other) => other.name.toLowerCase() === name.toLowerCase());
    return guest ? { member: guest.id, name, respelt: guest.name !== name } : [];
  });
  if (same.length !== names.length || same.length !== guests.length) return null;
  return [
    ...same.flatMap(({ respelt, ...child }): CommandRequest[] =>
      respelt ? [{ type: "rename", ...child }] : [],
    ),
    { type: "order-seats", seats: same.map(({ member }) => member) },
    ...same.map(
      ({ member }, seat): CommandRequest => ({
        type: "choose-look",
        member,
        look: looks[seat] ?? 0,
      }),
    ),
  ];
}

function seatOthers(room: RoomView, names: string[]): CommandRequest[] {
  return [
    { type: "set-locked", locked: true },
    { type: "set-seated", seated: false },
    ...guestsOf(room).map(({ id }): CommandRequest => ({ type: "remove", member: id })),
    ...names.map((name): CommandRequest => ({ type: "add-guest", name })),
  ];
}

export function nextRideCommands(
  { room, play }: Snapshot,
  plan: Plan,
  keepTally: boolean,
): NextRideCommands {
  const names = namesOf(plan);
  const same = reseatSame(room, names, plan.options.looks);
  const afresh = !(same && keepTally);
  const last = play?.game === "carousel" ? play : null;
  const losses: NextRideCommands["losses"] = [];
  if (last?.choices && !last.over) losses.push("ride");
  // If earlier commands were interrupted, the table is in its lobby, where a tally may still exist.
  const hasTally = last ? last.tally.length > 0 : room.games_started > 0;
  if (hasTally && afresh) losses.push("tally");
  const commands: CommandRequest[] = [
    ...(room.lineup.length > 0 ? [{ type: "return-to-lobby" } as const] : []),
    ...(same ?? seatOthers(room, names)),
    { type: "set-options", options: plan.options },
    { type: "start", afresh },
  ];
  return { commands, losses };
}
