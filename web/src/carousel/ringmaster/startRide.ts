import { effect } from "@preact/signals";
import { text } from "../../locales";
import { ringmasterText } from "../../locales/ringmaster";
import { createTable } from "../../net/api";
import type { RoomView } from "../../net/protocol.gen";
import { TableClient, type Wish } from "../../net/TableClient";
import { answerOrExplain } from "../../table/Table";
import { notify } from "../../ui/Notices";
import { changePlan, namesOf, type Plan } from "./plan";

class LineDown extends Error {}

async function until(condition: () => unknown): Promise<void> {
  let stop = () => {};
  await new Promise<void>((met) => {
    stop = effect(() => void (condition() && met()));
  });
  stop();
}

/** A client would try again for ever, behind a button that only looks stuck. */
async function unlessDown<T>(client: TableClient, awaited: Promise<T>): Promise<T> {
  const down = until(() => client.failures.value !== null).then(() => {
    client.close();
    throw new LineDown();
  });
  return Promise.race([awaited, down]);
}

/** A line to a table, if that is still there and this device is its host. */
async function hostedTable(code: string): Promise<[TableClient, RoomView] | null> {
  const client = new TableClient(code);
  await unlessDown(
    client,
    until(() => client.snapshot.value || client.goodbye.value),
  );
  const room = client.snapshot.value?.room;
  if (room?.game === "carousel" && room.host === client.me.value) return [client, room];
  client.close();
  return null;
}

async function newTable(): ReturnType<typeof hostedTable> {
  const table = await createTable({ game: "carousel", name: ringmasterText().title });
  if (!table) return null;
  changePlan({ table });
  return hostedTable(table);
}

/** The Ringmaster hosts a locked table without a seat, and the children are their guests. */
function preparations(room: RoomView, plan: Plan, keepTally: boolean): Wish[] {
  const names = namesOf(plan);
  const guests = room.members.filter(({ id }) => id !== room.host);
  const same = JSON.stringify(guests.map(({ name }) => name)) === JSON.stringify(names);
  const seating: Wish[] = [
    { type: "set-locked", locked: true },
    { type: "set-seated", seated: false },
    ...guests.map(({ id }): Wish => ({ type: "remove", member: id })),
    ...names.map((name): Wish => ({ type: "add-guest", name })),
  ];
  return [
    ...(room.lineup.length > 0 ? [{ type: "return-to-lobby" } as const] : []),
    ...(same ? [] : seating),
    { type: "set-options", options: plan.options },
    { type: "start", afresh: !(same && keepTally) },
  ];
}

async function begin(plan: Plan, keepTally: boolean): Promise<string | null> {
  const opened = (plan.table && (await hostedTable(plan.table))) || (await newTable());
  if (!opened) return null;
  const [client, room] = opened;
  try {
    for (const wish of preparations(room, plan, keepTally)) {
      const answer = await unlessDown(client, answerOrExplain(client, wish));
      if (answer.type === "refused") return null;
    }
    return client.code;
  } finally {
    client.close();
  }
}

/** The code of the table at which the ride has begun. If there is none, the user knows why. */
export function startRide(plan: Plan, keepTally: boolean): Promise<string | null> {
  return begin(plan, keepTally).catch((error) => {
    if (!(error instanceof LineDown)) throw error;
    notify(text().connection.unreachable);
    return null;
  });
}
