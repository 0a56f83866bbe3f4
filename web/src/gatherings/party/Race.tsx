/** The race and the score, for the phones and the big screen alike. */

import { t } from "../../locales";
import type { LaneView, PartyView, ScreenView } from "../../net/protocol.gen";
import { Avatar } from "../../ui/art/Avatar";
import { Icon } from "../../ui/display/Icon";
import { Name } from "../../ui/display/Name";
import { ranking, teamName } from "./standings";
import "./party.css";

function outcome({ result, table }: LaneView, party: PartyView, screen: ScreenView | null): string {
  if (result?.winners?.length)
    return t("gathering.party.seconds", { seconds: Math.round((result.ms ?? 0) / 100) / 10 });
  if (result) return t("gathering.party.outOfTime");
  if (!party.is_racing) return t("gathering.party.stopped");
  return screen?.paused.includes(table) ? t("table.paused") : "";
}

export function Lanes({ party, screen }: { party: PartyView; screen: ScreenView | null }) {
  const most = Math.max(1, ...party.lanes.map(({ points }) => points));
  return (
    <ol class="lanes" style={{ "--lanes": party.lanes.length }}>
      {party.lanes.map((lane) => {
        const percent = lane.result?.percent ?? screen?.percent[lane.table] ?? 0;
        return (
          <li key={lane.table}>
            <p>
              <b>{teamName(lane.team)}</b>
              {lane.points === most && <Icon name="crown" />}
              <span>{outcome(lane, party, screen)}</span>
              {lane.points > 0 && (
                <b class="points">{t("gathering.party.gains", { points: lane.points })}</b>
              )}
              <small>
                {t("gathering.party.points", {
                  points: party.team_points[(lane.team ?? 0) - 1] ?? 0,
                })}
              </small>
            </p>
            <div
              class="lane"
              role="progressbar"
              aria-label={teamName(lane.team)}
              aria-valuenow={percent}
              style={{ "--percent": percent }}
            >
              <Avatar index={(lane.team ?? 1) - 1} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** People keep their points when the teams are shuffled. */
export function EveningScore({ party, most }: { party: PartyView; most?: number }) {
  const ranked = ranking(party.guests).slice(0, most);
  if (ranked.length === 0) return null;
  return (
    <section class="panel stack" aria-labelledby="evening-title">
      <h2 id="evening-title">{t("gathering.party.evening")}</h2>
      <ol class="evening-score">
        {ranked.map(({ id, place, name, points }) => (
          <li key={id}>
            <span>{place}.</span>
            <Name>{name}</Name>
            <b>{points}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
