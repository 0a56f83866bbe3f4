import { goTo } from "../../../browser/address";
import { study } from "../../../net/api";
import type { PuzzleRequest } from "../../../net/protocol.gen";
import { useWhileShown } from "../../../net/useWhileShown";
import { Button } from "../../../ui/controls/Button";
import { dealQuery, PUZZLE_PATH } from "./puzzleLinks";

export type DealRequest = Omit<PuzzleRequest, "seed">;

/** Opens a new puzzle, unless the user has gone elsewhere before it comes. */
export function DealButton({
  dealRequest,
  children,
}: {
  dealRequest: DealRequest;
  children: string;
}) {
  const whileShown = useWhileShown();
  async function deal() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const dealt = await study("fringers/puzzle", { ...dealRequest, seed }, undefined, whileShown);
    if (dealt && !whileShown.aborted) goTo(PUZZLE_PATH + dealQuery(dealt));
  }
  return (
    <Button kind="primary" onClick={deal}>
      {children}
    </Button>
  );
}
