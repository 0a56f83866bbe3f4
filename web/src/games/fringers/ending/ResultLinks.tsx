import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { lazyPart } from "../../../net/lazyPage";
import type { FringersView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { MIN_SAND_SECONDS } from "../constants.gen";
import { featOf, hidesCards, type SetUp } from "../setup/optionTags";
import "./ResultLinks.css";

const LinkSheet = lazyPart(() => import("../setup/LinkSheet"));

/** Options for the same deal with the same sand. Fitted sand would adapt to the other group. */
function challengeOf(options: SetUp, view: FringersView): SetUp {
  const { hourglass, deal } = view;
  const sand = (options.timer === "tight" || options.tension !== "box") && hourglass;
  return {
    ...options,
    ...(sand && {
      timer: "sand",
      time_rings: sand.time_rings,
      sand_seconds: Math.max(MIN_SAND_SECONDS, sand.capacity_ms / 1000),
    }),
    tension: "box",
    hide_cards: hidesCards(options),
    open_cards: false,
    series: null,
    custom_cards: [],
    sealed_hands: null,
    deal,
    to_beat: view.phase === "won" ? featOf(view) : null,
  };
}

export function ResultLinks({ table, view }: { table: Table; view: FringersView }) {
  const [challenging, setChallenging] = useState(false);
  return (
    <div class="result-links">
      <Link to={`t/${table.client.code}/replay/${table.room.games_started}`}>
        <Icon name="replay" />
        {t("fringers.series.result.replay")}
      </Link>
      <button type="button" onClick={() => setChallenging(true)}>
        <Icon name="flag" />
        {t("fringers.series.result.challenge")}
      </button>
      <Link to="">
        <Icon name="home" />
        {t("fringers.series.result.leave")}
      </Link>
      {challenging && (
        <LinkSheet
          table={table}
          title={t("fringers.series.result.challengeTitle")}
          options={challengeOf(table.room.options as SetUp, view)}
          onClose={() => setChallenging(false)}
        >
          <p>{t("fringers.series.result.challengeHelp", { players: view.hands.length })}</p>
        </LinkSheet>
      )}
    </div>
  );
}
