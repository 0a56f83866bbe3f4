import { t } from "../../locales";
import type { TableClient } from "../../net/TableClient";

/** The code to tell others, where that is of any use to them. */
export function TableCode({ client }: { client: TableClient }) {
  if (client.isOnDevice) return <span>{t("offline.here")}</span>;
  return (
    <>
      <span>{t("join.code")}</span>
      <strong class="table-code" style={{ "--letters": client.code.length }} translate={false}>
        {client.code}
      </strong>
    </>
  );
}
