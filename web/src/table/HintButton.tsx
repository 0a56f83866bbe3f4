import { useState } from "preact/hooks";
import { text } from "../locales";
import type { Hinted } from "../net/protocol.gen";
import { Button } from "../ui/Button";
import { answerOrExplain, type Table } from "./Table";

interface HintButtonProps {
  table: Table;
  disabled: boolean;
  onHint: (hint: Hinted["hint"]) => void;
}

export function HintButton({ table, disabled, onHint }: HintButtonProps) {
  const [waiting, setWaiting] = useState(false);
  if (!table.room.options.hints) return null;

  async function ask() {
    if (waiting) return;
    setWaiting(true);
    const answer = await answerOrExplain(table.client, { type: "ask-hint" });
    setWaiting(false);
    if (answer.type === "hinted") onHint(answer.hint);
  }

  return (
    <Button icon="bulb" disabled={disabled} busy={waiting} onClick={ask}>
      {text().table.hint}
    </Button>
  );
}
