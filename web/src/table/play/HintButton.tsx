import { t } from "../../locales";
import type { Hinted } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { answerOrExplain, type Table } from "../Table";

interface HintButtonProps {
  table: Table;
  disabled: boolean;
  onHint: (hint: Hinted["hint"]) => void;
}

export function HintButton({ table, disabled, onHint }: HintButtonProps) {
  if (!table.room.options.hints) return null;

  async function ask() {
    const answer = await answerOrExplain(table.client, { type: "ask-hint" });
    if (answer.type === "hinted") onHint(answer.hint);
  }

  return (
    <Button icon="bulb" disabled={disabled} onClick={ask}>
      {t("table.hint")}
    </Button>
  );
}
