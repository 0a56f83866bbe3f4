import type { FringersView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import { Confetti } from "../../../ui/display/Confetti";
import { RoundResult } from "./RoundResult";
import { useShowsResult } from "./useShowsResult";

/** Nothing while the round runs. It is there from the start, so that its script comes in time. */
export default function Ending({ table, view }: { table: Table; view: FringersView }) {
  if (!useShowsResult(view)) return null;
  return (
    <>
      <RoundResult table={table} view={view} />
      {view.phase === "won" && <Confetti />}
    </>
  );
}
