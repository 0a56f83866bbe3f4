import { useEffect, useMemo } from "preact/hooks";
import { useConnected } from "../table/connection/useClient";
import { Gathering } from "./Gathering";
import { GatheringClient } from "./GatheringClient";
import type { LoadedGames } from "./game";
import { savedGatherings } from "./savedGatherings";

const MOST_SAVED = 20;

/** A connection for the component's lifetime. The gathering is null until it is known. */
export function useGathering(code: string, games: LoadedGames, token?: string) {
  const client = useConnected(useMemo(() => new GatheringClient(code, token), [code, token]));
  const state = client.state.value;
  return { client, gathering: state && new Gathering(client, state, games[state.gathering.game]) };
}

/** Lets the home page lead back here. Without a title, it no longer does. */
export function remember(code: string, title: string | null): void {
  savedGatherings.update(({ known }) => {
    const others = known.filter((each) => each.code !== code);
    return { known: title === null ? others : [{ code, title }, ...others].slice(0, MOST_SAVED) };
  });
}

export function useRemembered(client: GatheringClient, gathering: Gathering | null): void {
  const isGone = client.goodbye.value === "no-such-table";
  const belongs = gathering && (gathering.device.leads || gathering.device.members.length > 0);
  const title = belongs && !isGone ? gathering.title : null;
  const isKnown = isGone || gathering !== null;
  useEffect(() => void (isKnown && remember(client.code, title)), [isKnown, title]);
}
