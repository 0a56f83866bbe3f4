import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../../locales";
import { study } from "../../net/api";
import type { Table } from "../../table/Table";
import { ShareText } from "../../ui/ShareText";
import { Sheet } from "../../ui/Sheet";
import type { SetUp } from "./setUp";

interface LinkSheetProps {
  table: Table;
  title: string;
  options: SetUp;
  onClose: () => void;
  children: ComponentChildren;
}

/** The link that opens another table with these options. */
export function LinkSheet({ table, title, options, onClose, children }: LinkSheetProps) {
  const words = text().series.link;
  const [query, setQuery] = useState<string>();
  useEffect(() => {
    study("fringers/link", { options }).then((link) => (link ? setQuery(link.query) : onClose()));
  }, []);
  // The invitation has the address that phones can reach, also when the host is on localhost.
  const link = new URL(`../fringers/table?${query}`, table.client.joinUrl.value);
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      {query ? <ShareText label={words.label} words={link.href} /> : <p>{words.writing}</p>}
    </Sheet>
  );
}
