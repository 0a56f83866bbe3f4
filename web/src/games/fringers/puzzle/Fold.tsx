import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/display/Icon";
import "./Fold.css";

interface FoldProps {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}

/** A row of the menu that opens. */
export function Fold({ summary, open, children }: FoldProps) {
  return (
    <details class="puzzle-fold" open={open}>
      <summary>
        {summary}
        <Icon name="forward" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
