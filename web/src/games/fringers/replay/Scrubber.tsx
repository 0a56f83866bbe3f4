import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import type { Analysis } from "./Analysis";
import "./Scrubber.css";

const percent = (share: number) => `${share * 100}%`;

/** A bar for each mistake, taller the more it cost; on a better way, the stretch that is new. */
function Marks({ analysis }: { analysis: Analysis }) {
  const length = analysis.timeline.moves.length;
  const branch = analysis.branch.value;
  if (branch) return <i class="scrubber-branch" style={{ left: percent(branch.fork / length) }} />;
  const worst = Math.max(1, ...analysis.mistakes.map((mistake) => mistake.least_cost ?? 0));
  return (
    <>
      {analysis.mistakes.map(({ first, last, least_cost: cost = 0 }) => (
        <i
          key={first}
          class="scrubber-slip"
          style={{
            left: percent((first + last) / 2 / length),
            width: percent((last - first + 0.5) / length),
            height: percent(0.35 + (0.65 * cost) / worst),
          }}
        />
      ))}
    </>
  );
}

export function Scrubber({ analysis }: { analysis: Analysis }) {
  const { atEnd } = analysis;
  const point = analysis.point.value;
  const length = analysis.timeline.moves.length;
  const playing = analysis.playing.value;
  const stepper = (icon: "first" | "back" | "forward" | "last", to: number) => (
    <Button
      icon={icon}
      label={t(`fringers.replay.steps.${icon}`)}
      onClick={() => analysis.seek(to)}
    />
  );
  return (
    <div class="scrubber">
      <div class="scrubber-track">
        <div class="scrubber-marks" style={{ "--played": percent(point / (length || 1)) }}>
          <Marks analysis={analysis} />
        </div>
        <input
          type="range"
          aria-label={t("fringers.result.passes")}
          aria-valuetext={t("fringers.replay.moveOf", { move: point, all: length })}
          max={length}
          value={point}
          onInput={(event) => analysis.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="scrubber-steps">
        {stepper("first", 0)}
        {stepper("back", point - 1)}
        <Button
          kind="gold"
          icon={playing ? "pause" : atEnd ? "replay" : "play"}
          label={playing ? t("table.pause") : t("fringers.replay.play")}
          onClick={() => analysis.togglePlaying()}
        />
        {stepper("forward", point + 1)}
        {stepper("last", length)}
      </div>
    </div>
  );
}
