import type { VNode } from "preact";
import type { Ridden } from "../../net/protocol.gen";
import { useStudy } from "../../net/useStudy";
import type { PracticeRide } from "../practice/PracticeRide";
import { usePracticeRide } from "../practice/usePracticeRide";
import { NoAnswer } from "./NoAnswer";
import { Page, Pending } from "./Page";

interface Props {
  ridden: Ridden;
  /** As for `usePracticeRide`. */
  waits?: boolean;
  title: string;
  back: string;
  children: (ride: PracticeRide) => VNode;
}

function Riding({ ridden, waits, children }: Props) {
  return children(usePracticeRide(ridden, waits));
}

/** A ride from an address, or the reason why it cannot be ridden. */
export function CheckedRide(props: Props) {
  const asked = useStudy("carousel/ride", props.ridden);
  if (asked.answer && asked.fresh) return <Riding {...props} />;
  if (!asked.fresh) return <Pending title={props.title} back={props.back} />;
  return (
    <Page title={props.title} back={props.back}>
      <div class="panel stack narrow">
        <NoAnswer asked={asked} />
      </div>
    </Page>
  );
}
