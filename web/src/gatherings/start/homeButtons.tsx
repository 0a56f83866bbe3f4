/** The home page's ways into a class or a party. */

import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { t } from "../../locales";
import { lazyPart } from "../../net/lazyPage";
import type { NewGathering } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { savedGatherings } from "../savedGatherings";

const StartSheet = lazyPart(() => import("./StartSheet"));

export function StartButton({ kind }: { kind: NewGathering["kind"] }) {
  const [open, setOpen] = useState(false);
  const isClass = kind === "class";
  return (
    <>
      <Button kind={isClass ? "primary" : "plain"} onClick={() => setOpen(true)}>
        {isClass ? t("home.startClass") : t("home.startParty")}
      </Button>
      {open && <StartSheet kind={kind} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The latest first. */
export function KnownGatherings({ from, to }: { from?: number; to?: number }) {
  return (
    <>
      {savedGatherings.value.known.slice(from, to).map(({ code, title }) => (
        <Button key={code} kind="quiet" onClick={() => goTo(`g/${code}`)}>
          {t("home.backToGathering", { name: title })}
        </Button>
      ))}
    </>
  );
}
