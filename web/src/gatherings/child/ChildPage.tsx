import { useState } from "preact/hooks";
import { loadFromTab, saveInTab } from "../../browser/tab";
import { t } from "../../locales";
import type { OwnMember } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { useChange } from "../../ui/hooks/useChange";
import { dismissNotice } from "../../ui/overlays/Notices";
import { closeSettings } from "../../ui/settings/Settings";
import type { Gathering } from "../Gathering";
import { GatheringTable } from "../GatheringTable";
import type { Classwork } from "../game";
import { ChildSwitch, LookChoice } from "./ChildHeader";
import { DeviceButtons } from "./DeviceButtons";
import { HomeworkButtons } from "./HomeworkButtons";
import { QuestionView } from "./QuestionView";
import { SetView } from "./SetView";
import { useOpenHomework } from "./useOpenHomework";
import { Waiting } from "./Waiting";

/** Kept in the tab, or a reload would give one child's answers to the other. */
const CHILD = "child";

export interface ChildProps {
  gathering: Gathering;
  classwork: Classwork;
  /** Whose turn it is at this device. */
  child: OwnMember;
  switchTo: (child: OwnMember) => void;
  openHomework: (set: number) => void;
}

interface Props {
  gathering: Gathering;
  classwork: Classwork;
  first: OwnMember;
}

/** A child's screen does what the teacher has picked, or else homework. */
export function ChildPage({ gathering, classwork, first }: Props) {
  const { activity, paused, unattended, homework } = gathering.view;
  const [childId, setChildId] = useState(loadFromTab(CHILD));
  const { opened, open, close, interrupt } = useOpenHomework(gathering);
  // A class that was left in mid-lesson must not keep a child who comes later from homework.
  const [mayChoose, setMayChoose] = useState(unattended);
  useChange(`${activity?.number} ${paused}`, () => {
    if (activity || paused) interrupt();
    setMayChoose(false);
    dismissNotice();
    closeSettings();
  });
  const child = gathering.device.members.find(({ id }) => id === childId) ?? first;
  const switchTo = ({ id }: OwnMember) => {
    setChildId(id);
    saveInTab(CHILD, id);
  };
  const props: ChildProps = { gathering, classwork, child, switchTo, openHomework: open };
  const toHomework = <HomeworkButtons {...props} />;

  const set = homework.find(({ number }) => number === opened);
  if (set && (unattended || !paused)) {
    return (
      <SetView key={set.number} {...props} set={set}>
        <Button onClick={close}>{t("common.back")}</Button>
      </SetView>
    );
  }
  if (paused || !activity) {
    const idle = unattended && homework.length > 0 ? "choose" : paused ? "paused" : "wait";
    return (
      <Waiting {...props} words={t(`gathering.child.${idle}`)}>
        {(unattended || !paused) && toHomework}
        {!paused && homework.length === 0 && <LookChoice {...props} />}
      </Waiting>
    );
  }
  if (mayChoose && unattended && homework.length > 0) {
    return (
      <Waiting {...props} words={t("gathering.child.choose")}>
        {toHomework}
        <Button onClick={() => setMayChoose(false)}>{t("gathering.child.classWork")}</Button>
      </Waiting>
    );
  }
  if (activity.kind === "question") return <QuestionView {...props} question={activity} />;
  if (activity.kind === "set") {
    return (
      <SetView key={activity.number} {...props} set={activity}>
        {toHomework}
      </SetView>
    );
  }
  const finding = <Waiting {...props} words={t("gathering.child.findingPartner")} />;
  const { table } = child;
  if (!table) return finding;
  return (
    <GatheringTable
      key={table.code}
      code={table.code}
      game={gathering.loaded.game}
      title={gathering.title}
      menu={
        <>
          <ChildSwitch {...props} />
          {toHomework}
          <LookChoice {...props} />
          <DeviceButtons {...props} />
        </>
      }
      afterGame={
        <Button
          kind="primary"
          disabled={!table.is_over}
          onClick={() => gathering.send({ type: "play-again", table: table.code })}
        >
          {table.is_swap ? t("gathering.child.newRide") : t("gathering.child.swap")}
        </Button>
      }
    >
      {finding}
    </GatheringTable>
  );
}
