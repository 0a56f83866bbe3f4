import { t } from "../../../locales";
import { Link } from "../../../ui/controls/Link";
import { PageHeader } from "../../../ui/page/PageHeader";
import { TodayPanel } from "../daily/TodayPanel";
import { PathPanel } from "../path/PathPanel";
import { OwnDeal } from "./OwnDeal";
import { Unfinished } from "./Unfinished";
import "./PuzzleMenu.css";

/** The one place from which every puzzle is reached. */
export function PuzzleMenu({ today }: { today: string }) {
  return (
    <div class="page">
      <PageHeader title={t("fringers.puzzle.titles")} back="" />
      <main class="puzzle-menu">
        <div class="stack">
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
