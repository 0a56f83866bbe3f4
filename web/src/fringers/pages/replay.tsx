import { useState } from "preact/hooks";
import { text } from "../../locales";
import type { OpenedReplay } from "../../net/protocol.gen";
import { Button } from "../../ui/Button";
import { FilePicker } from "../../ui/FilePicker";
import { Stepper } from "../../ui/fields";
import { Masthead } from "../../ui/Masthead";
import { type Trouble, TroubleNote } from "../../ui/Waiting";
import { Cover } from "../art/Cover";
import { openReplay } from "../replay/opening";
import { ReplayScreen } from "../replay/ReplayScreen";

interface Opened {
  file: File;
  number: number;
  replay: OpenedReplay;
}

function leftOut({ moves_left_out, illegal, film, unfit }: OpenedReplay): Trouble[] {
  const words = text().replay.file;
  const extras = unfit.map(([key, detail]) => ({ words: words.unfit[key], detail }));
  if (!moves_left_out) return extras;
  const shown = film.frames.length;
  const moves = illegal ? words.illegal(shown + 1, text().refusals[illegal]) : words.tooLong(shown);
  return [{ words: moves }, ...extras];
}

export default function ReplayFilePage() {
  const words = text().replay.file;
  const [opened, setOpened] = useState<Opened | null>(null);
  const [watching, setWatching] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function open(file: File, number: number) {
    setTrouble(null);
    const replay = await openReplay(file, number, setTrouble);
    setOpened(replay && { file, number, replay });
    // With a choice to make or a warning to read, the user starts it.
    setWatching(!!replay && replay.deals === 1 && leftOut(replay).length === 0);
  }

  if (opened && watching) {
    const { replay, file } = opened;
    return <ReplayScreen replay={replay} source={file.name} onBack={() => setWatching(false)} />;
  }
  return (
    <div class="page">
      <Masthead title={text().home.pages["fringers/replay"]} back="" />
      <main class="panel stack narrow">
        {trouble && <TroubleNote {...trouble} />}
        {opened && (
          <>
            <h2 class="name">{opened.file.name}</h2>
            {opened.replay.deals > 1 && (
              <Stepper
                label={words.round(opened.replay.deals)}
                min={1}
                max={opened.replay.deals}
                value={opened.number}
                onChange={(number) => open(opened.file, number)}
              />
            )}
            {leftOut(opened.replay).map((warning) => (
              <TroubleNote key={warning.words} {...warning} />
            ))}
            <Button kind="teal" onClick={() => setWatching(true)}>
              {words.watch}
            </Button>
          </>
        )}
        <FilePicker onPick={(file) => open(file, 1)}>
          <Cover />
          <span class="button button-primary">{words.choose}</span>
        </FilePicker>
        <p>{words.pitch}</p>
      </main>
    </div>
  );
}
