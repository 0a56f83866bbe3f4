import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { Stored } from "../../../browser/stored";
import type { Table } from "../../../table/Table";
import { RIDER_LOOKS } from "../constants.gen";

export const LOOK = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(RIDER_LOOKS - 1));

/** The look that this browser's person last chose for themselves. */
export const savedLook = new Stored({
  name: "rider",
  version: 1,
  schema: v.object({ look: v.fallback(v.nullable(LOOK), null) }),
});

/** Brings that look to a table. A class keeps its own, since children share its devices. */
export function useSavedLook(table: Table): void {
  useEffect(() => {
    const [{ look }, me] = [savedLook.peek(), table.member(table.me)];
    if (look === null || !me || me.look === look || table.gathering) return;
    table.client.send({ type: "choose-look", look });
  }, []);
}
