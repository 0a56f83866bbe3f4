import type { MemberView } from "../../net/protocol.gen";
import { Avatar } from "../../ui/art/Avatar";
import type { Table } from "../Table";

export function Portrait({ table, member }: { table: Table; member: MemberView }) {
  const skill = member.bot ?? member.stand_in;
  if (skill) return <table.game.BotPortrait skill={skill} index={member.id} />;
  const { PersonPortrait } = table.game;
  if (PersonPortrait) return <PersonPortrait look={member.look ?? 0} class="portrait" />;
  return <Avatar index={member.id - 1} class="portrait" />;
}
