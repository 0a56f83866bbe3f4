import { t } from "../../../locales";
import type { CarouselOptions } from "../../../net/protocol.gen";
import type { OptionsProps } from "../../../table/game";
import { TableFields } from "../../../table/lobby/HostPanel";
import { Name } from "../../../ui/display/Name";
import type { LookChoice } from "./LookCard";
import { RideSetUp } from "./RideSetUp";
import { savedLook, useSavedLook } from "./savedLook";

/** The set-up at a table: the host has the carousel, and everybody their own look. */
export default function LobbySetUp(props: OptionsProps<CarouselOptions>) {
  const { table, options, players, change } = props;
  useSavedLook(table);
  const riders = table.seated.flatMap(({ id, name, look, owner }, seat): LookChoice[] => {
    if (table.me !== (owner ?? id)) return [];
    function onChoose(look: number) {
      if (id === table.me) savedLook.change({ look });
      return table.send({ type: "choose-look", member: id, look });
    }
    const label = t("carousel.setup.riderOf", { name });
    return [{ player: seat ? 1 : 0, name: <Name>{name}</Name>, label, look: look ?? 0, onChoose }];
  });
  return (
    <RideSetUp
      {...{ options, players, change, riders }}
      names={table.seated.map(({ id }) => table.nameOf(id))}
      chooser={table.isHost ? undefined : table.nameOf(table.room.host)}
    >
      <TableFields table={table} hints={options.hints} change={change} />
    </RideSetUp>
  );
}
