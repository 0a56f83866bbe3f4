import { t } from "../../locales";
import { isolate } from "../../locales/format";
import { MAX_CHILDREN_A_DEVICE } from "../../net/constants.gen";
import type { OwnMember } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { SignIn } from "../join/SignIn";
import { SheetButton } from "../SheetButton";
import type { ChildProps } from "./ChildPage";

/** Who is on this device: a second child can come, and each can go. */
export function DeviceButtons({ gathering, onChanged }: ChildProps & { onChanged?: () => void }) {
  const { members } = gathering.device;
  const confirm = useConfirm();

  async function signOut({ id, name }: OwnMember) {
    const question = {
      title: t("gathering.child.signOutAsk", { name: isolate(name) }),
      loss: t("gathering.child.signOutLoss"),
      yes: t("gathering.child.signOutYes"),
    };
    if (await confirm(question)) await gathering.send({ type: "sign-out", member: id });
  }

  return (
    <>
      {members.length < MAX_CHILDREN_A_DEVICE && (
        <SheetButton icon="plus" title={t("gathering.child.share")}>
          {(close) => <SignIn gathering={gathering} onShared={onChanged ?? close} />}
        </SheetButton>
      )}
      {members.map((member) => (
        <Button key={member.id} kind="quiet" onClick={() => signOut(member)}>
          {t("gathering.child.notMe", { name: isolate(member.name) })}
        </Button>
      ))}
    </>
  );
}
