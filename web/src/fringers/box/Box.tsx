import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../../locales";
import { whyNoAnswer } from "../../net/request";
import { Button } from "../../ui/Button";
import { Masthead } from "../../ui/Masthead";
import { useWakeLock } from "../../ui/useWakeLock";
import { Waiting } from "../../ui/Waiting";
import { BoxOptions } from "./BoxOptions";
import { BoxTable } from "./BoxTable";
import { Evening } from "./Evening";
import { Preparation } from "./Preparation";
import "./Box.css";

/** One phone as dealer, hourglass and scorekeeper for a group with real rings. */
export function Box() {
  const [evening] = useState(() => new Evening());
  const [counting, setCounting] = useState(false);
  const { stage } = evening.game.value;
  const table = evening.table.value;
  const choosing = stage === "setup" || evening.isDamaged || evening.choosing.value;
  useEffect(() => evening.open(), []);
  useEffect(() => setCounting(false), [stage]);
  useEffect(() => void scrollTo(0, 0), [stage, choosing]);
  useWakeLock(!choosing);

  if (choosing) {
    return (
      <Page>
        <BoxOptions evening={evening} />
      </Page>
    );
  }
  if (!table) {
    const { box } = text();
    const refusal = evening.refusal.value;
    return (
      <Waiting title={box.title} trouble={refusal && { words: whyNoAnswer(refusal) }}>
        <Button onClick={() => evening.restore()}>{box.tryAgain}</Button>
        <Button onClick={() => evening.chooseAnew()}>{box.newGame}</Button>
      </Waiting>
    );
  }
  if (stage === "dealt" && !counting) {
    return (
      <Page>
        <Preparation evening={evening} round={table.round} onReady={() => setCounting(true)} />
      </Page>
    );
  }
  return <BoxTable evening={evening} {...table} />;
}

function Page({ children }: { children: ComponentChildren }) {
  return (
    <div class="page">
      <Masthead title={text().box.title} back="" />
      <main class="box-page">{children}</main>
    </div>
  );
}
