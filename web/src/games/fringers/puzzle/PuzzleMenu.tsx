import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Link } from "../../../ui/controls/Link";
import { PageHeader } from "../../../ui/page/PageHeader";
import { dailyResults } from "../daily/dailyResults";
import { TodayPanel } from "../daily/TodayPanel";
import { PathPanel } from "../path/PathPanel";
import { addressOnPath, PATH, starsOf } from "../path/path";
import { OwnDeal } from "./OwnDeal";
import { Unfinished } from "./Unfinished";
import "./PuzzleMenu.css";

/** The one place from which every puzzle is reached. */
export function PuzzleMenu({ today }: { today: string }) {
  // The daily puzzle is too hard to begin with. It does not move while the page is open.
  const [first] = useState(() => !PATH.some(starsOf) && !dailyResults.hasAny && PATH[0]);
  return (
    <div class="page">
      <PageHeader title={t("fringers.puzzle.titles")} back="" />
      <main class="puzzle-menu">
        <div class="stack">
          {first && (
            <Link class="button button-primary" to={addressOnPath(first)}>
              {t("fringers.puzzle.startHere")}
            </Link>
          )}
          <TodayPanel key={today} today={today} />
          <Unfinished today={today} />
        </div>
        <PathPanel />
        <div class="panel puzzle-more">
          <OwnDeal />
          <Link class="button button-quiet" to="fringers/replay">
            {t("fringers.replay.file.title")}
          </Link>
        </div>
      </main>
    </div>
  );
}
