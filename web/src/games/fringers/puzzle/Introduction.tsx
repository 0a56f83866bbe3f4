import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";

interface IntroductionProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** What is new in a puzzle, shown over its board. */
export function Introduction({ title, onClose, children }: IntroductionProps) {
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Button kind="primary" onClick={onClose}>
        {t("fringers.puzzle.gotIt")}
      </Button>
    </Sheet>
  );
}
