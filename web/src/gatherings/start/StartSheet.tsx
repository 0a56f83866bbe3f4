import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { IS_STATIC_SITE } from "../../browser/site";
import { t } from "../../locales";
import { MAX_GATHERING_NAME_LENGTH, MAX_MEMBERS } from "../../net/constants.gen";
import { profile } from "../../net/profile";
import type { NewGathering } from "../../net/protocol.gen";
import { request } from "../../net/request";
import { useWhileShown } from "../../net/useWhileShown";
import { NameForm } from "../../table/join/NameForm";
import { SeveralPhones } from "../../table/join/SeveralPhones";
import { notify } from "../../ui/overlays/Notices";
import { Sheet } from "../../ui/overlays/Sheet";
import { SchoolsLink } from "../SchoolsPage";
import { NO_ROSTER, RosterField, rosterProblem } from "./RosterField";
import { readRoster } from "./roster";

interface Props {
  kind: NewGathering["kind"];
  onClose: () => void;
}

export default function StartSheet({ kind, onClose }: Props) {
  const wanted = useWhileShown();
  const [pasted, setPasted] = useState(NO_ROSTER);
  const { names: roster } = readRoster(pasted.text, pasted.column);
  const problem = rosterProblem(roster, MAX_MEMBERS);

  async function open(name: string) {
    if (problem) return notify(problem);
    const body: NewGathering = { kind, name, token: profile.value.token, roster };
    const created = await request<{ code: string }>("api/gatherings", body, { wanted });
    if (created && !wanted.aborted) goTo(`g/${created.code}`);
  }

  const isClass = kind === "class";
  return (
    <Sheet title={isClass ? t("home.startClass") : t("home.startParty")} onClose={onClose}>
      <p>{t(`gathering.start.${kind}`, { most: MAX_MEMBERS })}</p>
      {IS_STATIC_SITE ? (
        <SeveralPhones />
      ) : isClass ? (
        <NameForm
          label={t("gathering.start.className")}
          initial={t("gathering.start.myClass")}
          maxLength={MAX_GATHERING_NAME_LENGTH}
          action={t("gathering.start.openClass")}
          onSubmit={open}
        >
          <RosterField
            label={t("gathering.roster.label")}
            pasted={pasted}
            problem={problem}
            onChange={setPasted}
          />
        </NameForm>
      ) : (
        <NameForm action={t("gathering.start.openParty")} remember onSubmit={open} />
      )}
      {isClass && <SchoolsLink />}
    </Sheet>
  );
}
