import type { MemberView } from "../net/protocol.gen";
import { Avatar } from "../ui/art/Avatar";

export function Portrait({ member }: { member: MemberView }) {
  return <Avatar index={member.id - 1} class="portrait" />;
}
