import { t } from "../../../locales";
import { Icon } from "../../../ui/display/Icon";
import { Name } from "../../../ui/display/Name";
import { RingIcon } from "../art/RingIcon";
import { describeMove, nameAt } from "../board/moveWords";
import { passTo, type Timeline } from "./timeline";

interface MoveLabelProps {
  point: number;
  timeline: Timeline;
  names: readonly string[];
}

/** The move that leads to a point: its number, its ring, from whom and to whom. */
export function MoveLabel({ point, timeline, names }: MoveLabelProps) {
  const frame = timeline.frames[point - 1];
  if (!frame) return null;
  const receiver = frame.receiver ? nameAt(names, frame.receiver) : t("fringers.replay.hourglass");
  return (
    <span class="move-label">
      <b>{point}.</b>
      <RingIcon ring={frame.ring} class="move-ring" />
      <Name aria-hidden="true">{nameAt(names, frame.giver)}</Name>
      <Icon name="forward" />
      <Name aria-hidden="true">{receiver}</Name>
      <span class="unseen">{describeMove(passTo(point, timeline), names)}</span>
    </span>
  );
}
