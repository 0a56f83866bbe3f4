import type { FringersView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import { Confetti } from "../../../ui/display/Confetti";
import { RoundResult } from "./RoundResult";

export default function Ending({ table, view }: { table: Table; view: FringersView }) {
  return (
    <>
      <RoundResult table={table} view={view} />
      {view.phase === "won" && <Confetti />}
    </>
  );
}
