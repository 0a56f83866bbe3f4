import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../../browser/address";
import { goTo, urlOf } from "../../browser/address";
import { openReplay, troubleOf } from "../../fringers/replay/opening";
import { ReplayScreen } from "../../fringers/replay/ReplayScreen";
import { text } from "../../locales";
import type { OpenedReplay } from "../../net/protocol.gen";
import { request } from "../../net/request";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { type Trouble, Waiting } from "../../ui/Waiting";

/** It opens the very file that it offers, so the two cannot differ. */
export default function TableReplayPage({ code, number }: PageProps) {
  const words = text().replay;
  const path = `t/${code}/replay/${number}.json`;
  const [replay, setReplay] = useState<OpenedReplay | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function load() {
    setTrouble(null);
    const file = await request(path, undefined, {
      explain: (refusal) => setTrouble(troubleOf(refusal)),
    });
    if (file) setReplay(await openReplay(new Blob([JSON.stringify(file)]), 1, setTrouble));
  }
  useEffect(() => void load(), [path]);

  const toTable = () => goTo(`t/${code}`);
  if (!replay) {
    return (
      <Waiting title={words.title} trouble={trouble}>
        <Button onClick={load}>{text().puzzle.again}</Button>
        <Button onClick={toTable}>{text().home.backTo(code)}</Button>
      </Waiting>
    );
  }
  return (
    <ReplayScreen replay={replay} source={words.source(code, number)} onBack={toTable}>
      <a class="button button-icon" href={urlOf(path).href} download aria-label={words.download}>
        <Icon name="download" />
      </a>
    </ReplayScreen>
  );
}
