import { SchoolsLink } from "../../gatherings/SchoolsPage";
import { KnownGatherings, StartButton } from "../../gatherings/start/homeButtons";
import { t } from "../../locales";
import type { Games } from "../../table/game";
import { Shelf } from "./Shelf";

export default function TeachTab({ games }: { games: Games }) {
  return (
    <>
      <section class="panel stack shelf">
        <h2>{t("home.wholeClass")}</h2>
        <p>{t("home.wholeClassHelp")}</p>
        <StartButton kind="class" />
        <KnownGatherings />
        <SchoolsLink />
      </section>
      <section class="panel stack shelf">
        <h2>{t("home.fewDevices")}</h2>
        {Object.entries(games).map(([name, game]) => (
          <Shelf key={name} game={game} tab="teach" />
        ))}
      </section>
    </>
  );
}
