import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { t } from "../../locales";
import { isolate } from "../../locales/format";
import type { OwnMember, PartyView } from "../../net/protocol.gen";
import { GuideLinks, useGuide } from "../../table/guides/guides";
import { BigScreenLink } from "../../table/join/Invite";
import { Button } from "../../ui/controls/Button";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { PageHeader } from "../../ui/page/PageHeader";
import type { Gathering } from "../Gathering";
import { GatheringTable } from "../GatheringTable";
import { Invitation } from "../leader/Invitation";
import { LeaderActions } from "../leader/LeaderActions";
import { SheetButton } from "../SheetButton";
import { EndRaceButton, GuestSheet, HostControls } from "./HostControls";
import { EveningScore, Lanes } from "./Race";
import { teamName } from "./standings";
import { Teams } from "./Teams";

interface Props {
  gathering: Gathering;
  party: PartyView;
  me: OwnMember;
}

/** A guest's phone: their team's table in a race, and otherwise the teams and the score. */
export function PartyPage(props: Props) {
  const { gathering, party, me } = props;
  const { table } = me;
  const { game } = gathering.loaded;
  const [left, leave] = useState(table?.is_over ? table.code : null);
  const isAtTable = table !== null && table.code !== left;
  const guide = useGuide(game, gathering.code, !isAtTable);
  const overview = <Overview {...props} />;
  if (!isAtTable) return guide ?? overview;
  const lane = party.lanes.find(({ members }) => members.includes(me.id));
  return (
    <GatheringTable
      key={table.code}
      code={table.code}
      game={game}
      title={lane ? teamName(lane.team) : gathering.title}
      menu={gathering.device.leads && party.is_racing && <EndRaceButton {...props} />}
      afterGame={
        <Button kind="primary" onClick={() => leave(table.code)}>
          {t("gathering.party.seeRace")}
        </Button>
      }
    >
      {overview}
    </GatheringTable>
  );
}

function status({ gathering, party, me }: Props): string {
  const { leads, is_leader } = gathering.device;
  const team = party.guests.find(({ id }) => id === me.id)?.team;
  const host = isolate(party.guests.find(({ id }) => id === party.host)?.name ?? "");
  const hasTeams = party.team_points.length > 0;
  const toDo = hasTeams ? t("gathering.party.tapToMove") : t("gathering.party.whenAllHere");
  return [
    team && t("gathering.party.yourTeam", { team: teamName(team) }),
    leads && !is_leader && t("gathering.party.youLead", { name: isolate(gathering.view.name) }),
    party.is_racing && t("gathering.party.racing", { waits: !!team && !me.table }),
    !party.is_racing && (leads ? toDo : t("lobby.hostStarts", { name: host })),
  ]
    .filter(Boolean)
    .join(" ");
}

function Overview(props: Props) {
  const { gathering, party, me } = props;
  const { leads, is_leader } = gathering.device;
  const [pickedId, pick] = useState<number>();
  const picked = party.guests.find(({ id }) => id === pickedId);
  const confirm = useConfirm();
  const isNew = party.team_points.length === 0;

  async function leave() {
    const question = {
      title: t("gathering.party.leaveAsk"),
      loss: t("gathering.party.leaveLoss"),
      yes: t("lobby.leaveYes"),
    };
    if ((await confirm(question)) && (await gathering.send({ type: "remove", member: me.id })))
      goTo("");
  }

  return (
    <div class="page">
      <PageHeader title={gathering.title} back="" />
      <main class="stack party">
        <section class="panel stack">
          {leads && isNew && <Invitation gathering={gathering} bare />}
          {party.lanes.length > 0 && <Lanes party={party} screen={gathering.screen} />}
          <p role="status">{status(props)}</p>
          {leads && <HostControls {...props} />}
        </section>
        <Teams party={party} me={me.id} onPick={leads ? ({ id }) => pick(id) : undefined} />
        <EveningScore party={party} />
        <GuideLinks table={{ game: gathering.loaded.game, client: gathering.client }} />
        <div class="button-row">
          <SheetButton icon="qr" title={t("gathering.board.invite", { code: gathering.code })}>
            {() => <Invitation gathering={gathering} bare />}
          </SheetButton>
          <BigScreenLink code={gathering.code} />
          {leads && (
            <SheetButton icon="menu" title={t("gathering.party.menu")}>
              {() => <LeaderActions gathering={gathering} />}
            </SheetButton>
          )}
        </div>
        {!is_leader && (
          <Button kind="quiet" onClick={leave}>
            {t("gathering.party.leave")}
          </Button>
        )}
      </main>
      {leads && picked && <GuestSheet {...props} guest={picked} onClose={() => pick(undefined)} />}
    </div>
  );
}
