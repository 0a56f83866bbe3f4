import { useState } from "preact/hooks";
import { language, t } from "../../locales";
import { NameForm } from "../../table/join/NameForm";
import { Button } from "../../ui/controls/Button";
import { Name } from "../../ui/display/Name";
import { useBusy } from "../../ui/input/useBusy";
import { dismissNotice } from "../../ui/overlays/Notices";
import type { Gathering } from "../Gathering";
import type { GatheringRequest } from "../GatheringClient";
import { cardIn } from "./useCardInLink";

const LONGEST_LINK = 300;

interface Props {
  gathering: Gathering;
  /** Given for a second child on this device, and called once they are in. */
  onShared?: () => void;
}

export function byName<T extends { name: string }>(people: readonly T[]): T[] {
  return [...people].sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
}

/** By a name on the roster, a typed name, or a card. */
export function SignIn({ gathering, onShared }: Props) {
  const { locked, kind } = gathering.view;
  const names = gathering.device.free_names;
  const [asked, ask] = useState<"name" | "card">();
  const [busy, run] = useBusy();
  const way =
    asked === "card" ? asked : locked ? "none" : (asked ?? (names.length > 0 ? "roster" : "name"));
  const share = !!onShared;

  async function send(command: GatheringRequest) {
    if (!(await gathering.send(command))) return;
    dismissNotice();
    onShared?.();
  }

  return (
    <>
      {way === "none" && <p>{t("gathering.refusals.locked")}</p>}
      {way === "roster" && (
        <>
          <h2>{t("gathering.join.tapName")}</h2>
          <div class="name-buttons">
            {byName(names).map(({ id, name }) => (
              <Button
                key={id}
                kind="gold"
                busy={busy}
                onClick={() => run(() => send({ type: "pick-name", member: id, share }))}
              >
                <Name>{name}</Name>
              </Button>
            ))}
          </div>
          <Button kind="quiet" onClick={() => ask("name")}>
            {t("gathering.join.notListed")}
          </Button>
        </>
      )}
      {way === "name" && (
        <NameForm
          label={kind === "class" ? t("gathering.join.firstName") : undefined}
          action={t("join.join")}
          remember={kind === "party"}
          onSubmit={(name) => send({ type: "join", name, share })}
        />
      )}
      {way === "card" && (
        <NameForm
          label={t("gathering.join.cardLetters")}
          maxLength={LONGEST_LINK}
          action={t("join.join")}
          onSubmit={(typed) => send({ type: "show-card", card: cardIn(typed).slice(0, 40), share })}
        />
      )}
      {way !== "card" && kind === "class" && (
        <p class="small-print">{t("gathering.join.beenHere")}</p>
      )}
      {way !== "card" && (
        <Button kind="quiet" onClick={() => ask("card")}>
          {t("gathering.join.haveCard")}
        </Button>
      )}
      {asked && (
        <Button kind="quiet" onClick={() => ask(undefined)}>
          {t("common.back")}
        </Button>
      )}
    </>
  );
}
