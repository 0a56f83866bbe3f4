import { numbered } from "../../locales";
import type { Table } from "../Table";

/** What is new in a stage of Play now, in a line. Undefined at any other table. */
export function stageNews({ room, stage }: Table): string | undefined {
  return stage ? numbered(`${room.game}.stages`)[stage - 1] : undefined;
}
