import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { streakOn } from "../../daily/DailyResults";
import { Streak } from "../../daily/Streak";
import { useToday } from "../../daily/useToday";
import { KnownGatherings, StartButton } from "../../gatherings/start/homeButtons";
import { t } from "../../locales";
import { KeepOffline } from "../../net/KeepOffline";
import { profile } from "../../net/profile";
import { playNow } from "../../table/connection/playNow";
import type { GameName, Games } from "../../table/game";
import { CodeForm } from "../../table/join/CodeForm";
import { Button } from "../../ui/controls/Button";
import { Link } from "../../ui/controls/Link";
import { useBusy } from "../../ui/input/useBusy";
import { HostSheet } from "./HostSheet";

export function PlayTab({ games }: { games: Games }) {
  const [hosting, setHosting] = useState<GameName>();
  const [opening, whileOpening] = useBusy();
  const lastTable = profile.value.table;
  const today = useToday();

  return (
    <>
      <div class="home-join stack">
        <CodeForm />
        {lastTable && (
          <Button kind="quiet" onClick={() => goTo(`t/${lastTable}`)}>
            {t("home.backTo", { code: lastTable })}
          </Button>
        )}
        <KnownGatherings to={1} />
      </div>
      {(Object.keys(games) as GameName[]).map((name) => {
        const { Cover, puzzles } = games[name];
        return (
          <section key={name} class="panel game-box" aria-labelledby={`${name}-title`}>
            <Cover />
            <h2 id={`${name}-title`}>{t(`${name}.about.title`)}</h2>
            <p class="game-players">{t(`${name}.about.players`)}</p>
            <p class="game-pitch">{t(`${name}.about.pitch`)}</p>
            <div class="button-row">
              <Button
                kind="primary"
                busy={opening}
                onClick={() => whileOpening(() => playNow(name))}
              >
                {t("home.playNow")}
              </Button>
              <Button kind="teal" onClick={() => setHosting(name)}>
                {t("home.host")}
              </Button>
              <Link to={puzzles.path} class="button button-gold">
                {t("home.puzzles")}
                {!puzzles.daily.scoreOn(today) && <span class="home-new">{t("home.today")}</span>}
              </Link>
            </div>
          </section>
        );
      })}
      <div class="home-join stack">
        {streakOn(today) > 0 && <Streak today={today} />}
        <StartButton kind="party" />
        <KnownGatherings from={1} />
      </div>
      <KeepOffline />
      {hosting && (
        <HostSheet name={hosting} game={games[hosting]} onClose={() => setHosting(undefined)} />
      )}
    </>
  );
}
