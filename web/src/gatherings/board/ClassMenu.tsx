import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { Link } from "../../ui/controls/Link";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { LEADER } from "../Gathering";
import type { GatheringRequest } from "../GatheringClient";
import { LeaderActions } from "../leader/LeaderActions";
import { RenameButton } from "../leader/MemberActions";
import { SchoolsLink } from "../SchoolsPage";
import { SheetButton } from "../SheetButton";
import { AddNames } from "./AddNames";
import type { BoardProps } from "./BoardPage";

export function ClassMenu(props: BoardProps) {
  const { gathering } = props;
  const confirm = useConfirm();

  async function ask(what: "freeAll" | "signOut", command: GatheringRequest) {
    const question = {
      title: t(`gathering.leader.${what}.ask`),
      loss: t(`gathering.leader.${what}.loss`),
      yes: t(`gathering.leader.${what}.yes`),
    };
    if (await confirm(question)) await gathering.send(command);
  }

  return (
    <>
      <LeaderActions gathering={gathering}>
        <Link class="button" to={`g/${gathering.code}/cards`}>
          {t("gathering.cards.title")}
        </Link>
        <SheetButton icon="plus" title={t("gathering.roster.add")}>
          {(close) => <AddNames {...props} onAdded={close} />}
        </SheetButton>
        <Button onClick={() => ask("freeAll", { type: "free-name", member: null })}>
          {t("gathering.leader.freeAll.button")}
        </Button>
        <RenameButton gathering={gathering} member={{ id: LEADER, name: gathering.view.name }} />
        <Button onClick={() => ask("signOut", { type: "sign-out", member: LEADER })}>
          {t("gathering.leader.signOut.button")}
        </Button>
      </LeaderActions>
      <SchoolsLink />
    </>
  );
}
