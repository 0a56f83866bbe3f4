import { goTo } from "../../browser/address";
import { text } from "../../locales";
import { createTable } from "../../net/api";
import { profile } from "../../net/profile";
import { HomeLink } from "../../table/actions";
import { guidePath, wayBack } from "../../table/guides";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Cover } from "../art/Cover";

export function Finale({ code, onAgain }: { code: string; onAgain: () => void }) {
  const words = text().learn.tutorial;

  async function playWithBots() {
    const name = profile.value.name.trim() || text().home.someone;
    const opened = await createTable({ game: "fringers", name, play_now: true });
    if (opened) goTo(`t/${opened}`);
  }

  return (
    <Sheet title={text().fringers.result.won}>
      <div class="tutorial-prize">
        <Cover />
      </div>
      <p>{words.won}</p>
      {code ? (
        <Button kind="primary" onClick={() => goTo(wayBack(code))}>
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
