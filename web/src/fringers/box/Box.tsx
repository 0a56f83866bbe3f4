import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../../locales";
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
  const { stage } = evening.saved.value;
  const table = evening.table.value;
  const choosing = stage === "setup" || evening.choosing.value;
  useEffect(() => void evening.resume(), []);
  useEffect(() => setCounting(false), [stage]);
  useEffect(() => void scrollTo(0, 0), [stage, choosing]);
  useWakeLock(!choosing);

  if (!table) {
    const { box, connection } = text();
    const trouble = evening.unreachable.value ? { words: connection.unreachable } : null;
    return (
      <Waiting title={box.title} trouble={trouble}>
        <Button onClick={() => evening.resume()}>{box.tryAgain}</Button>
      </Waiting>
    );
  }
  if (choosing) {
    return (
      <Page>
        <BoxOptions evening={evening} />
      </Page>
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
