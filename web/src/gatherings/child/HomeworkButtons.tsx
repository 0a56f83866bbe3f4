import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import type { ChildProps } from "./ChildPage";
import { solvedCount } from "./progress";

export function HomeworkButtons({ gathering, classwork, child, openHomework }: ChildProps) {
  return gathering.view.homework.map((set) => (
    <Button key={set.number} kind="primary" onClick={() => openHomework(set.number)}>
      {t("gathering.child.homework", {
        topic: classwork.topicTitle(set.topic),
        done: solvedCount(child, set),
        tasks: set.tasks.length,
      })}
    </Button>
  ));
}
