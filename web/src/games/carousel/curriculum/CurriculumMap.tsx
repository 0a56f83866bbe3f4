import { useEffect } from "preact/hooks";
import { goTo } from "../../../browser/address";
import { t } from "../../../locales";
import type { ChildProgress as Child, StageView } from "../../../net/protocol.gen";
import { Picture } from "../../../ui/art/Picture";
import { Line } from "../../../ui/art/shapes";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { Stars } from "../../../ui/display/Stars";
import { useChange } from "../../../ui/hooks/useChange";
import { useMedia } from "../../../ui/hooks/useMedia";
import { CarouselCover } from "../art/CarouselCover";
import { RiderPortrait } from "../art/RiderPortrait";
import { WizardPortrait } from "../art/WizardPortrait";
import { ChildButton } from "./ChildPicker";
import { Decoration } from "./Decoration";
import { type Entry, entriesOf, entryPath, nextEntry, stageTitle } from "./entries";
import { layRoad, type Road } from "./road";
import { lookOf } from "./savedStars";
import "./CurriculumMap.css";

interface Props {
  stages: readonly StageView[];
  child: Child;
  /** Whether the child comes from a puzzle. Otherwise the page opens at the daily ride. */
  returning: boolean;
}

export function CurriculumMap({ stages, child, returning }: Props) {
  const wide = useMedia("(min-width: 600px)");
  const entries = entriesOf(stages, child);
  const next = nextEntry(entries, entries.filter(({ stars }) => stars).at(-1)?.number ?? 0);
  const showPawn = () => document.querySelector(".path-pawn")?.scrollIntoView({ block: "center" });
  useEffect(() => void (returning && showPawn()), []);
  useChange(child.name, showPawn);
  let startsLeft = true;
  return (
    <main class="stack path">
      <div class="path-bar">
        <ChildButton child={child} />
        {next ? (
          <Button kind="primary" onClick={() => goTo(entryPath(next))}>
            {t("carousel.curriculum.carryOn", { number: next.number })}
          </Button>
        ) : (
          <p class="panel">{t("carousel.curriculum.finished")}</p>
        )}
      </div>
      <div class="path-grounds">
        {stages.map((stage, index) => {
          const here = entries.filter((entry) => entry.stage === stage);
          const road = layRoad(here.length, startsLeft, wide);
          startsLeft = road.endsLeft;
          return (
            <section
              key={stage.name}
              data-task={stage.task}
              aria-labelledby={`stage-${stage.name}`}
            >
              <Signboard stage={stage} before={stages[index - 1]} entries={here} />
              <div class="path-road">
                <Scenery road={road} firstDecoration={2 * index} />
                <ol>
                  {road.stones.map(({ x, y }, place) => {
                    const entry = here[place];
                    const at = {
                      left: `${(100 * x) / road.width}%`,
                      top: `${(100 * y) / road.height}%`,
                    };
                    return (
                      <li key={place} style={at}>
                        {entry && (
                          <Stone entry={entry} look={entry === next ? lookOf(child) : null} />
                        )}
                      </li>
                    );
                  })}
                </ol>
              </div>
            </section>
          );
        })}
        <div class="path-goal">
          <CarouselCover />
          {next ? t("carousel.curriculum.goal") : t("carousel.curriculum.finished")}
        </div>
      </div>
      <Link to="carousel/lesson" class="button">
        {t("carousel.curriculum.lesson")}
      </Link>
    </main>
  );
}

function Signboard({
  stage,
  before,
  entries,
}: {
  stage: StageView;
  before?: StageView;
  entries: Entry[];
}) {
  const lacks = entries[0]?.lacks;
  const solved = entries.filter(({ stars }) => stars).length;
  return (
    <div class="path-sign">
      {stage.wizard && <WizardPortrait wizard={stage.wizard} />}
      <div>
        <h2 id={`stage-${stage.name}`}>{stageTitle(stage)}</h2>
        <small>
          {lacks && before
            ? t("carousel.curriculum.opensAfter", { more: lacks, stage: stageTitle(before) })
            : t("carousel.curriculum.solvedOf", { solved, all: entries.length })}
        </small>
      </div>
    </div>
  );
}

function Scenery({ road, firstDecoration }: { road: Road; firstDecoration: number }) {
  return (
    <Picture viewBox={`0 0 ${road.width} ${road.height}`}>
      <Line d={road.line} colour="var(--road-edge)" width={30} />
      <Line d={road.line} colour="var(--road)" width={24} />
      <path
        d={road.line}
        fill="none"
        stroke="var(--road-edge)"
        stroke-width="3"
        stroke-dasharray="1 11"
      />
      {road.lawns.map(({ x, y }, index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <Decoration kind={firstDecoration + index} />
        </g>
      ))}
    </Picture>
  );
}

/** `look` is the child's, given only for the puzzle that they have reached. */
function Stone({ entry, look }: { entry: Entry; look: number | null }) {
  const face = (
    <>
      <b aria-hidden="true">{entry.number}</b>
      <span class="unseen">
        {t("carousel.curriculum.stop", { number: entry.number })}{" "}
        {entry.lacks > 0 && t("carousel.curriculum.locked")}
      </span>
      {entry.stars > 0 && <Stars won={entry.stars} />}
      {look !== null && <RiderPortrait look={look} class="path-pawn" />}
    </>
  );
  if (entry.lacks) return <span class="path-stone">{face}</span>;
  return (
    <Link to={entryPath(entry)} class="path-stone">
      {face}
    </Link>
  );
}
