import { useEffect } from "preact/hooks";
import { goTo } from "../../browser/address";
import { pathText } from "../../locales/path";
import type { ChildProgress as Child, PathStage } from "../../net/protocol.gen";
import { Avatar } from "../../ui/art/Avatar";
import { Picture } from "../../ui/art/Picture";
import { Line } from "../../ui/art/shapes";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Stars } from "../../ui/Stars";
import { useMedia } from "../../ui/useMedia";
import { Cover } from "../art/Cover";
import { WizardPortrait } from "../art/WizardPortrait";
import { ChildButton } from "./Children";
import { layRoad, type Road } from "./road";
import { Sight } from "./sights";
import { nextStop, type Stop, stageTitle, stopPath, stopsOf } from "./stops";
import "./PathMap.css";

export function PathMap({ stages, child }: { stages: readonly PathStage[]; child: Child }) {
  const words = pathText();
  const wide = useMedia("(min-width: 600px)");
  const stops = stopsOf(stages, child);
  const next = nextStop(stops, stops.filter(({ stars }) => stars).at(-1)?.number ?? 0);
  useEffect(() => {
    // The child before may have left the map at its far end.
    if (next?.stage === stages[0]) scrollTo(0, 0);
    else document.querySelector(".path-pawn")?.scrollIntoView({ block: "center" });
  }, [child.name]);
  let startsLeft = true;
  return (
    <main class="stack path">
      <div class="path-bar">
        <ChildButton child={child} />
        {next ? (
          <Button kind="primary" onClick={() => goTo(stopPath(next))}>
            {words.carryOn(next.number)}
          </Button>
        ) : (
          <p class="panel">{words.finished}</p>
        )}
      </div>
      <div class="path-grounds">
        {stages.map((stage, index) => {
          const here = stops.filter((stop) => stop.stage === stage);
          const road = layRoad(here.length, startsLeft, wide);
          startsLeft = road.endsLeft;
          return (
            <section
              key={stage.name}
              data-task={stage.task}
              aria-labelledby={`stage-${stage.name}`}
            >
              <Signboard stage={stage} before={stages[index - 1]} stops={here} />
              <div class="path-road">
                <Scenery road={road} firstSight={2 * index} />
                <ol>
                  {road.stones.map(({ x, y }, place) => {
                    const stop = here[place];
                    const at = {
                      left: `${(100 * x) / road.width}%`,
                      top: `${(100 * y) / road.height}%`,
                    };
                    return (
                      <li key={place} style={at}>
                        {stop && <Stone stop={stop} animal={stop === next ? child.animal : null} />}
                      </li>
                    );
                  })}
                </ol>
              </div>
            </section>
          );
        })}
        <div class="path-goal">
          <Cover />
          {next ? words.goal : words.finished}
        </div>
      </div>
      <Link to="carousel/lesson" class="button">
        {words.lesson}
      </Link>
    </main>
  );
}

function Signboard({
  stage,
  before,
  stops,
}: {
  stage: PathStage;
  before?: PathStage;
  stops: Stop[];
}) {
  const words = pathText();
  const lacks = stops[0]?.lacks;
  const solved = stops.filter(({ stars }) => stars).length;
  return (
    <div class="path-sign">
      {stage.wizard && <WizardPortrait wizard={stage.wizard} />}
      <div>
        <h2 id={`stage-${stage.name}`}>{stageTitle(stage)}</h2>
        <small>
          {lacks && before
            ? words.opensAfter(lacks, stageTitle(before))
            : words.solvedOf(solved, stops.length)}
        </small>
      </div>
    </div>
  );
}

function Scenery({ road, firstSight }: { road: Road; firstSight: number }) {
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
          <Sight kind={firstSight + index} />
        </g>
      ))}
    </Picture>
  );
}

/** `animal` is the child's, on the stone where they stand. */
function Stone({ stop, animal }: { stop: Stop; animal: number | null }) {
  const words = pathText();
  const face = (
    <>
      <b aria-hidden="true">{stop.number}</b>
      <span class="unseen">
        {words.stop(stop.number)} {stop.lacks > 0 && words.locked}
      </span>
      {stop.stars > 0 && <Stars won={stop.stars} />}
      {animal !== null && <Avatar index={animal} class="path-pawn" />}
    </>
  );
  if (stop.lacks) return <span class="path-stone">{face}</span>;
  return (
    <Link to={stopPath(stop)} class="path-stone">
      {face}
    </Link>
  );
}
