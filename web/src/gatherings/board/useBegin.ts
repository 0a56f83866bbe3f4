import { t } from "../../locales";
import { useConfirm } from "../../ui/overlays/Confirmation";
import type { GatheringRequest } from "../GatheringClient";
import type { BoardProps } from "./BoardPage";

/** Sends a command that ends the present activity. Answers stay, but a ride under way does not. */
export function useBegin({ gathering, board }: BoardProps) {
  const confirm = useConfirm();
  const percent = gathering.screen?.percent ?? {};
  const isHere = (id: number) => board.children.some((child) => child.id === id && child.here);
  const pairs = board.pairs.filter(
    ({ table, is_over, members }) => !is_over && percent[table] && members.some(isHere),
  ).length;
  return async (command: GatheringRequest): Promise<boolean> => {
    const question = {
      title: t("gathering.board.stopRidesAsk"),
      loss: t("gathering.board.stopRidesLoss", { pairs }),
      yes: t("gathering.board.stopRidesYes"),
    };
    if (pairs > 0 && !(await confirm(question))) return false;
    gathering.client.lookAt(null);
    return gathering.send(command);
  };
}
