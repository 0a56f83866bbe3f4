import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { PageHeader } from "../../ui/page/PageHeader";
import { ChildSwitch } from "./ChildHeader";
import type { ChildProps } from "./ChildPage";
import { DeviceButtons } from "./DeviceButtons";
import { solvedCount } from "./progress";

interface Props extends ChildProps {
  words: string;
  children?: ComponentChildren;
}

export function Waiting({ words, children, ...props }: Props) {
  const { title, loaded, view } = props.gathering;
  return (
    <div class="page">
      <PageHeader title={title} />
      <main class="panel stack narrow waiting">
        <loaded.game.Cover />
        <ChildSwitch {...props} />
        <h2>
          <span role="status">{words}</span>
        </h2>
        {children}
        {(!view.paused || view.unattended) && <DeviceButtons {...props} />}
      </main>
    </div>
  );
}

export function HomeworkButtons({
  onOpen,
  ...props
}: ChildProps & { onOpen: (set: number) => void }) {
  const { gathering, classwork, child } = props;
  return gathering.view.homework.map((set) => (
    <Button key={set.number} kind="primary" onClick={() => onOpen(set.number)}>
      {t("gathering.child.homework", {
        topic: classwork.topicTitle(set.topic),
        done: solvedCount(child, set),
        tasks: set.tasks.length,
      })}
    </Button>
  ));
}
