import { goTo } from "../../../browser/address";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { MAX_STARS, Stars } from "../../../ui/display/Stars";
import { Fold } from "../puzzle/Fold";
import {
  addressOnPath,
  PATH,
  type PathPuzzle,
  puzzlesOf,
  STAGES,
  type Stage,
  starsOf,
  suggested,
} from "./path";
import { invitationTo, nameOnPath } from "./pathWords";
import { StagePicture } from "./StagePicture";
import "./PathPanel.css";

/** Every stage is open from the start. The one to go on with is unfolded. */
export function PathPanel() {
  const next = suggested();
  return (
    <section class="panel stack puzzle-path">
      <header>
        <h2>{t("fringers.path.title")}</h2>
        <StarCount of={PATH} />
      </header>
      {next ? (
        <Button kind="primary" onClick={() => goTo(addressOnPath(next))}>
          {invitationTo(next)}
        </Button>
      ) : (
        <p>{t("fringers.path.complete")}</p>
      )}
      <div>
        {STAGES.map((stage) => (
          <StageFold key={stage} stage={stage} next={next} />
        ))}
      </div>
    </section>
  );
}

function StageFold({ stage, next }: { stage: Stage; next?: PathPuzzle }) {
  const puzzles = puzzlesOf(stage);
  const summary = (
    <>
      <StagePicture stage={stage} />
      <span class="stage-name">
        {t(`fringers.path.names.${stage}`)}
        <StarCount of={puzzles} />
      </span>
    </>
  );
  return (
    <Fold summary={summary} open={stage === next?.stage}>
      <p>{t(`fringers.path.ideas.${stage}`)}</p>
      <ol class="stage-puzzles">
        {puzzles.map((puzzle) => (
          <li key={puzzle.id} aria-current={puzzle === next ? "step" : undefined}>
            <Link class="button" to={addressOnPath(puzzle)}>
              <span aria-hidden="true">{puzzle.number}</span>
              <span class="unseen">{nameOnPath(puzzle)}</span>
              <Stars won={starsOf(puzzle)} />
            </Link>
          </li>
        ))}
      </ol>
    </Fold>
  );
}

function StarCount({ of }: { of: readonly PathPuzzle[] }) {
  const won = of.reduce((sum, puzzle) => sum + starsOf(puzzle), 0);
  const all = of.length * MAX_STARS;
  return (
    <span
      class={won ? "star-count star-count-some" : "star-count"}
      role="img"
      aria-label={t("fringers.path.stars", { won, all })}
    >
      <Icon name={won === all ? "crown" : "star"} />
      {`${won}/${all}`}
    </span>
  );
}
