import { useState } from "preact/hooks";
import { text } from "../../../locales";
import type { FringersView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { LinkSheet } from "../setup/LinkSheet";
import { featOf, type SetUp } from "../setup/optionTags";
import "./ResultLinks.css";

/** Options for the same deal with the same sand. A tight timer would adapt to the other group. */
function challengeOf(options: SetUp, view: FringersView): SetUp {
  const { hourglass, deal } = view;
  const sand = options.timer === "tight" && hourglass;
  return {
    ...options,
    ...(sand && {
      timer: "sand",
      time_rings: sand.time_rings,
      sand_seconds: sand.capacity_ms / 1000,
    }),
    series: null,
    custom_cards: [],
    sealed_hands: null,
    deal,
    to_beat: view.phase === "won" ? featOf(view) : null,
  };
}

export function ResultLinks({ table, view }: { table: Table; view: FringersView }) {
  const words = text().series.result;
  const [challenging, setChallenging] = useState(false);
  return (
    <div class="result-links">
      <Link to={`t/${table.client.code}/replay/${table.room.games_started}`}>
        <Icon name="replay" />
        {words.replay}
      </Link>
      <button type="button" onClick={() => setChallenging(true)}>
        <Icon name="flag" />
        {words.challenge}
      </button>
      <Link to="">
        <Icon name="home" />
        {words.leave}
      </Link>
      {challenging && (
        <LinkSheet
          table={table}
          title={words.challengeTitle}
          options={challengeOf(table.room.options as SetUp, view)}
          onClose={() => setChallenging(false)}
        >
          <p>{words.challengeHelp(view.hands.length)}</p>
        </LinkSheet>
      )}
    </div>
  );
}
