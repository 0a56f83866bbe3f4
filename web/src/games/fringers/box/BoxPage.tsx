import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import { keepEngine } from "../../../net/device";
import { KeepOffline } from "../../../net/KeepOffline";
import { whyNoAnswer } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";
import { useWakeLock } from "../../../ui/hooks/useWakeLock";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import { PageHeader } from "../../../ui/page/PageHeader";
import { BoxOptions } from "./BoxOptions";
import { BoxSession } from "./BoxSession";
import { BoxTable } from "./BoxTable";
import { Preparation } from "./Preparation";
import "./BoxPage.css";

/** One phone as dealer, hourglass and scorekeeper for a group with real rings. */
export default function BoxPage() {
  const [session] = useState(() => new BoxSession());
  const [counting, setCounting] = useState(false);
  const { stage } = session.game.value;
  const table = session.table.value;
  const choosing = stage === "setup" || session.isDamaged || session.choosing.value;
  useEffect(() => session.open(), []);
  // A real table is often far from any Wi-Fi.
  useLayoutEffect(keepEngine, []);
  useEffect(() => setCounting(false), [stage]);
  useEffect(() => void scrollTo(0, 0), [stage, choosing]);
  useWakeLock(!choosing);

  if (choosing) {
    return (
      <Page>
        <KeepOffline />
        <BoxOptions session={session} />
      </Page>
    );
  }
  if (!table) {
    const refusal = session.refusal.value;
    return (
      <LoadingPage
        title={t("fringers.box.title")}
        problem={refusal && { words: whyNoAnswer(refusal) }}
      >
        <Button onClick={() => session.restore()}>{t("common.tryAgain")}</Button>
        <Button onClick={() => session.chooseAnew()}>{t("fringers.box.newGame")}</Button>
      </LoadingPage>
    );
  }
  if (stage === "dealt" && !counting) {
    return (
      <Page>
        <Preparation session={session} round={table.round} onReady={() => setCounting(true)} />
      </Page>
    );
  }
  return <BoxTable session={session} {...table} />;
}

function Page({ children }: { children: ComponentChildren }) {
  return (
    <div class="page">
      <PageHeader title={t("fringers.box.title")} back="" />
      <main class="box-page">{children}</main>
    </div>
  );
}
