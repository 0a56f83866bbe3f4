import { useEffect, useState } from "preact/hooks";
import { stageNews } from "../../../table/play/stageNews";
import type { Table } from "../../../table/Table";
import "./StageNews.css";

/** What is new in this stage of Play now. It stays until the player has made a pass. */
export function StageNews({ table }: { table: Table }) {
  const [hasPassed, setPassed] = useState(false);
  useEffect(
    () =>
      table.client.onEvent((event) => {
        if (event.type === "ring-passed" && table.mySeats.includes(event.giver)) setPassed(true);
      }),
    [table.client],
  );
  const news = stageNews(table);
  return news && !hasPassed && table.isRunning ? <p class="stage-news">{news}</p> : null;
}
