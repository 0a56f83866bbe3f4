import type { VNode } from "preact";
import type { WrittenRide } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import type { PracticeRide } from "../practice/PracticeRide";
import { usePracticeRide } from "../practice/usePracticeRide";
import { NoRide } from "./ExplorerLayout";

interface Props {
  ridden: WrittenRide;
  /** As for `usePracticeRide`. */
  waits?: boolean;
  title: string;
  back: string;
  children: (ride: PracticeRide) => VNode;
}

function Riding({ ridden, waits, children }: Props) {
  return children(usePracticeRide(ridden, waits));
}

/** Shows the ride that a link describes, or why the server refuses it. */
export function CheckedRide(props: Props) {
  const asked = useStudy("carousel/ride", props.ridden);
  if (asked.answer && asked.fresh) return <Riding {...props} />;
  return <NoRide title={props.title} back={props.back} asked={asked} />;
}
