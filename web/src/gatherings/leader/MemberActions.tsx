import { useState } from "preact/hooks";
import { t } from "../../locales";
import { isolate } from "../../locales/format";
import { MAX_GATHERING_NAME_LENGTH } from "../../net/constants.gen";
import { NameForm } from "../../table/join/NameForm";
import { Button } from "../../ui/controls/Button";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { type Gathering, LEADER } from "../Gathering";
import { CardButton } from "./CardButton";

interface Props {
  gathering: Gathering;
  member: { id: number; name: string };
}

export function RenameButton({ gathering, member }: Props) {
  const [isOpen, setOpen] = useState(false);

  async function rename(name: string) {
    if (await gathering.send({ type: "rename", member: member.id, name })) setOpen(false);
  }

  return isOpen ? (
    <NameForm
      label={t("gathering.member.newName")}
      initial={member.name}
      maxLength={MAX_GATHERING_NAME_LENGTH}
      action={t("gathering.member.rename")}
      onSubmit={rename}
    />
  ) : (
    <Button icon="pencil" onClick={() => setOpen(true)}>
      {t("gathering.member.rename")}
    </Button>
  );
}

/** What a leader can do about one child or guest. */
export function MemberActions({ gathering, member }: Props) {
  const confirm = useConfirm();
  const name = isolate(member.name);

  async function ask(what: "free" | "remove") {
    const question = {
      title: t(`gathering.member.${what}.ask`, { name }),
      loss: t(`gathering.member.${what}.loss`),
      yes: t(`gathering.member.${what}.yes`),
    };
    if (await confirm(question)) {
      await gathering.send({ type: what === "free" ? "free-name" : what, member: member.id });
    }
  }

  return (
    <>
      <RenameButton gathering={gathering} member={member} />
      {member.id !== LEADER && (
        <>
          {gathering.device.is_leader && <CardButton gathering={gathering} member={member.id} />}
          <Button onClick={() => ask("free")}>{t("gathering.member.free.button")}</Button>
          <Button icon="bin" onClick={() => ask("remove")}>
            {t("gathering.member.remove.button")}
          </Button>
        </>
      )}
    </>
  );
}
