import { useRef } from "preact/hooks";
import type { PageProps } from "../browser/routing";
import type { Games } from "../table/game";
import { useWakeLock } from "../ui/hooks/useWakeLock";
import { BoardPage } from "./board/BoardPage";
import { ChildPage } from "./child/ChildPage";
import { type LoadedGames, loadGames } from "./game";
import { EntrancePage, NotConnectedPage } from "./join/EntrancePage";
import { useCardInLink } from "./join/useCardInLink";
import { PartyPage } from "./party/PartyPage";
import { useGathering, useRemembered } from "./useGathering";
import "./gatherings.css";

export async function load(games: Games) {
  const loaded = await loadGames(games);
  return ({ code }: PageProps) => <GatheringPage code={code} games={loaded} />;
}

function GatheringPage({ code, games }: { code: string; games: LoadedGames }) {
  const { client, gathering } = useGathering(code, games);
  const card = useCardInLink(client);
  useRemembered(client, gathering);
  const wasIn = useRef(false);
  useWakeLock(!!gathering?.view.activity);
  if (!gathering || client.goodbye.value || card.isPending) {
    return <NotConnectedPage client={client} />;
  }
  const { view, device, board, loaded } = gathering;
  const { classwork } = loaded;
  const [first] = device.members;
  // Whoever scans a bad card on a shared iPad must not go on as the child before them.
  if (card.problem || !(board || first))
    return <EntrancePage gathering={gathering} card={card} wasIn={wasIn.current} />;
  wasIn.current = true;
  if (view.party && first) return <PartyPage gathering={gathering} party={view.party} me={first} />;
  if (!classwork) return null;
  if (board) return <BoardPage gathering={gathering} board={board} classwork={classwork} />;
  return first && <ChildPage gathering={gathering} first={first} classwork={classwork} />;
}
