import { t } from "../../../locales";
import { Portrait } from "../../../table/members/Portrait";
import { Avatar } from "../../../ui/art/Avatar";
import { Name } from "../../../ui/display/Name";
import { MetalRingIcon } from "../art/MetalRingIcon";
import { type RideProps, showsMistakes } from "./riders";
import "./Tally.css";

/** The gold rings of all the table's rides. */
export function Tally(ride: RideProps) {
  const { table, view } = ride;
  function goldOf(member: number | null): number {
    const gold = view.tally.find((line) => line.member === member)?.gold ?? 0;
    return showsMistakes(ride) ? gold : Math.ceil(gold);
  }
  const { lineup } = table.room;
  const lines = [
    ...lineup.map((member) => ({
      name: table.nameOf(member.id),
      gold: goldOf(member.id),
      face: <Portrait table={table} member={member} />,
    })),
    ...(lineup.length < view.rings_held.length
      ? [
          {
            name: t("carousel.result.takers"),
            gold: goldOf(null),
            face: <Avatar index={0} class="portrait" />,
          },
        ]
      : []),
  ];
  return (
    <ul class="tally" aria-label={t("carousel.result.tally")}>
      {lines.map(({ name, gold, face }, index) => (
        <li key={index}>
          <Name>{name}</Name>
          {face}
          <MetalRingIcon kind={gold === 0.5 ? "half" : "gold"} />
          <b>{withHalf(gold)}</b>
        </li>
      ))}
    </ul>
  );
}

function withHalf(gold: number): string {
  return Number.isInteger(gold) ? String(gold) : `${Math.floor(gold) || ""}½`;
}
