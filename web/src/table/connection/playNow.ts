import { useEffect } from "preact/hooks";
import { goTo, redirect } from "../../browser/address";
import { loadFromTab, saveInTab } from "../../browser/tab";
import { t } from "../../locales";
import { createTable } from "../../net/api";
import { MAY_RUN_ENGINE } from "../../net/device";
import { profile } from "../../net/profile";
import type { TableClient } from "../../net/TableClient";
import type { GameName } from "../game";
import { soloStages } from "../play/soloStages";

function open(game: GameName, place: "device" | "either", least = 1): Promise<string | null> {
  const name = profile.peek().name.trim() || t("home.someone");
  const stage = Math.max(least, soloStages.peek()[game] ?? 1);
  return createTable({ game, name, play_now: true, stage }, place);
}

/** Starts a game against the computer, at the stage reached, and at least at `leastStage`. */
export async function playNow(game: GameName, leastStage?: number): Promise<void> {
  const code = await open(game, "either", leastStage);
  if (!code) return;
  goTo(`t/${code}`);
  saveInTab("play now", `${code} ${game}`);
}

/** Starts it again on the device, if the server's table turns out to be unreachable. */
export function usePlayNowOnDevice(client: TableClient): void {
  const isStuck = MAY_RUN_ENGINE && client.blocked.value && !client.snapshot.value;
  useEffect(() => {
    const [code, game] = String(loadFromTab("play now")).split(" ");
    if (!isStuck || code !== client.code) return;
    client.close();
    client.failures.value = null;
    open(game as GameName, "device").then((moved) => moved && redirect(`t/${moved}`));
  }, [isStuck]);
}
