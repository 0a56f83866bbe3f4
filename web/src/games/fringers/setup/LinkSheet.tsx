import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import type { Table } from "../../../table/Table";
import { ShareText } from "../../../ui/controls/ShareText";
import { Sheet } from "../../../ui/overlays/Sheet";
import { AskAgain } from "./AskAgain";
import type { SetUp } from "./optionTags";

interface LinkSheetProps {
  table: Table;
  title: string;
  options: SetUp;
  onClose: () => void;
  children: ComponentChildren;
}

/** The link that opens another table with these options. */
export default function LinkSheet({ table, title, options, onClose, children }: LinkSheetProps) {
  const { answer, refusal, askAgain } = useStudy("fringers/link", { options });
  // The invitation has the address that phones can reach, also when the host is on localhost.
  const link = new URL(`../fringers/table?${answer?.query}`, table.client.joinUrl.value);
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      {answer && <ShareText label={t("fringers.link.label")} words={link.href} />}
      {refusal && <AskAgain refusal={refusal} askAgain={askAgain} />}
      {!answer && !refusal && <p role="status">{t("fringers.link.writing")}</p>}
    </Sheet>
  );
}
