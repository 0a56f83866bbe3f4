import { useState } from "preact/hooks";
import { t } from "../../locales";
import { isolate } from "../../locales/format";
import { MAX_TEAMS } from "../../net/constants.gen";
import type { GuestView, PartyView } from "../../net/protocol.gen";
import { useOptions } from "../../table/lobby/useOptions";
import { Button } from "../../ui/controls/Button";
import { Stepper } from "../../ui/controls/fields";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { Sheet } from "../../ui/overlays/Sheet";
import type { Gathering } from "../Gathering";
import { MemberActions } from "../leader/MemberActions";
import { SheetButton } from "../SheetButton";
import { teamName, teamNumbers } from "./standings";

interface Props {
  gathering: Gathering;
  party: PartyView;
}

export function HostControls(props: Props) {
  const { gathering, party } = props;
  if (party.is_racing) return <EndRaceButton {...props} />;
  const hasTeams = party.team_points.length > 0;
  return (
    <>
      {hasTeams ? (
        <Button kind="primary" onClick={() => gathering.send({ type: "begin", kind: "race" })}>
          {party.races > 0 ? t("gathering.party.raceAgain") : t("gathering.party.start")}
        </Button>
      ) : (
        <Button kind="primary" onClick={() => gathering.send({ type: "split" })}>
          {t("gathering.party.split")}
        </Button>
      )}
      <div class="button-row">
        {hasTeams && (
          <SheetButton title={t("gathering.party.shuffle")}>
            {(close) => <Shuffle {...props} onDone={close} />}
          </SheetButton>
        )}
        <SheetButton icon="sliders" title={t("lobby.options")}>
          {() => <Options {...props} />}
        </SheetButton>
      </div>
    </>
  );
}

export function EndRaceButton({ gathering, party }: Props) {
  const confirm = useConfirm();

  async function end() {
    const question = {
      title: t("gathering.party.endAsk"),
      loss: t("gathering.party.endLoss"),
      yes: t("table.stopYes"),
    };
    if (await confirm(question)) await gathering.send({ type: "end", activity: party.races });
  }

  return <Button onClick={end}>{t("gathering.party.end")}</Button>;
}

function Shuffle({ gathering, party, onDone }: Props & { onDone: () => void }) {
  const [teams, setTeams] = useState(party.team_points.length);
  const most = Math.max(teams, Math.min(MAX_TEAMS, party.guests.length));
  return (
    <>
      <Stepper
        label={t("gathering.party.howMany")}
        value={teams}
        min={1}
        max={most}
        onChange={setTeams}
      />
      <p class="small-print">{t("gathering.party.shuffleHelp")}</p>
      <Button
        kind="primary"
        onClick={async () => (await gathering.send({ type: "split", teams })) && onDone()}
      >
        {t("gathering.party.shuffleNow")}
      </Button>
    </>
  );
}

function Options({ gathering, party }: Props) {
  const { RaceOptions } = gathering.loaded;
  const [options, change] = useOptions(party.options, (wanted) =>
    gathering.send({ type: "set-options", options: wanted }),
  );
  return RaceOptions ? <RaceOptions options={options} change={change} /> : null;
}

export function GuestSheet({
  gathering,
  party,
  guest,
  onClose,
}: Props & { guest: GuestView; onClose: () => void }) {
  async function move(team: number | null) {
    if (await gathering.send({ type: "move", member: guest.id, team })) onClose();
  }

  const others = [...teamNumbers(party), null].filter((team) => team !== guest.team);
  return (
    <Sheet title={isolate(guest.name)} onClose={onClose}>
      <div class="button-row">
        {others.map((team) => (
          <Button key={team} kind="teal" onClick={() => move(team)}>
            {team
              ? t("gathering.party.moveTo", { team: teamName(team) })
              : t("gathering.party.onlyWatch")}
          </Button>
        ))}
      </div>
      <MemberActions gathering={gathering} member={guest} />
    </Sheet>
  );
}
