import { t } from "../../locales";
import type { GuestView, PartyView } from "../../net/protocol.gen";
import { Avatar } from "../../ui/art/Avatar";
import { Name } from "../../ui/display/Name";
import { teamName, teamNumbers } from "./standings";

interface Props {
  party: PartyView;
  me?: number;
  /** Makes a button of each name. */
  onPick?: (guest: GuestView) => void;
}

/** Who is in which team, with each team's points. */
export function Teams({ party, me, onPick }: Props) {
  const hasTeams = party.team_points.length > 0;
  return (
    <ul class="teams">
      {[...teamNumbers(party), null].map((team) => {
        const guests = party.guests.filter((guest) => guest.team === team);
        if (!team && guests.length === 0) return null;
        return (
          <li
            key={team}
            class="panel stack"
            data-mine={hasTeams && guests.some(({ id }) => id === me)}
          >
            <h2>
              {team && <Avatar index={team - 1} />}
              {hasTeams
                ? teamName(team)
                : t("gathering.party.here", { people: guests.filter(({ here }) => here).length })}
              {team && party.races > 0 && (
                <small>
                  {t("gathering.party.points", { points: party.team_points[team - 1] ?? 0 })}
                </small>
              )}
            </h2>
            <ul class="name-chips">
              {guests.map((guest) => {
                const label = (
                  <>
                    <Name>{guest.name}</Name>
                    {!guest.here && <small>({t("gathering.presence.away")})</small>}
                  </>
                );
                return (
                  <li key={guest.id} data-me={guest.id === me}>
                    {onPick ? (
                      <button type="button" onClick={() => onPick(guest)}>
                        {label}
                      </button>
                    ) : (
                      label
                    )}
                  </li>
                );
              })}
            </ul>
          </li>
        );
      })}
    </ul>
  );
}
