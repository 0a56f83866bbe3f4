import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { t } from "../../locales";
import { lazyPart } from "../../net/lazyPage";
import type { NewGathering } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { savedGatherings } from "../savedGatherings";

const StartSheet = lazyPart(() => import("./StartSheet"));

/** On the home page. */
export function GatheringBox() {
  const [kind, setKind] = useState<NewGathering["kind"]>();
  return (
    <section class="panel stack home-gather">
      <h2>{t("home.gather")}</h2>
      <div class="button-row">
        <Button kind="gold" onClick={() => setKind("class")}>
          {t("home.startClass")}
        </Button>
        <Button kind="gold" onClick={() => setKind("party")}>
          {t("home.startParty")}
        </Button>
      </div>
      {savedGatherings.value.known.map(({ code, title }) => (
        <Button key={code} kind="quiet" onClick={() => goTo(`g/${code}`)}>
          {t("home.backToGathering", { name: title })}
        </Button>
      ))}
      {kind && <StartSheet kind={kind} onClose={() => setKind(undefined)} />}
    </section>
  );
}
