/** The confirmation dialog for anything that would discard work. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../controls/Button";
import { Sheet } from "./Sheet";

export interface Question {
  /** Such as "Stop this game?" */
  title: string;
  /** What would be lost. */
  loss: string;
  /** The button that goes ahead, such as "Yes, stop". */
  yes: string;
}

const asked = signal<(Question & { asker: object; answer: (yes: boolean) => void }) | null>(null);

function answer(yes: boolean): void {
  asked.peek()?.answer(yes);
  asked.value = null;
}

/** Asks, and resolves to the answer. If the component unmounts first, the answer is no. */
export function useConfirm(): (question: Question) => Promise<boolean> {
  const asker = useRef(null);
  useEffect(() => () => void (asked.peek()?.asker === asker && answer(false)), []);
  return (question) =>
    new Promise((answered) => {
      answer(false);
      asked.value = { ...question, asker, answer: answered };
    });
}

/** Rendered once, above every page. */
export function Confirmation() {
  if (!asked.value) return null;
  const { title, loss, yes } = asked.value;
  return (
    <Sheet title={title} onClose={() => answer(false)}>
      <p>{loss}</p>
      {/* First, so that it has the focus and a second Enter destroys nothing. */}
      <Button kind="teal" onClick={() => answer(false)}>
        {t("common.keepIt")}
      </Button>
      <Button onClick={() => answer(true)}>{yes}</Button>
    </Sheet>
  );
}
