import { goTo } from "../../../browser/address";
import { text } from "../../../locales";
import { createTable } from "../../../net/api";
import { profile } from "../../../net/profile";
import { guidePath, tablePath } from "../../../table/guides/guides";
import { Button } from "../../../ui/controls/Button";
import { HomeLink } from "../../../ui/controls/HomeLink";
import { Sheet } from "../../../ui/overlays/Sheet";
import { FringersCover } from "../art/FringersCover";

export function TutorialEnd({ code, onAgain }: { code: string; onAgain: () => void }) {
  const words = text().learn.tutorial;

  async function playWithBots() {
    const name = profile.value.name.trim() || text().home.someone;
    const opened = await createTable({ game: "fringers", name, play_now: true });
    if (opened) goTo(`t/${opened}`);
  }

  return (
    <Sheet title={text().fringers.result.won}>
      <div class="tutorial-prize">
        <FringersCover />
      </div>
      <p>{words.won}</p>
      {code ? (
        <Button kind="primary" onClick={() => goTo(tablePath(code))}>
          {text().home.backTo(code)}
        </Button>
      ) : (
        <Button kind="primary" onClick={playWithBots}>
          {words.playBots}
        </Button>
      )}
      <div class="button-row">
        <Button onClick={onAgain}>{words.again}</Button>
        <Button onClick={() => goTo(guidePath("fringers/rules", code))}>{words.readRules}</Button>
      </div>
      {!code && <HomeLink />}
    </Sheet>
  );
}
