import { t } from "../../../locales";
import { Hourglass } from "../art/Hourglass";
import { TimeRings } from "../art/TimeRings";
import { type Sand, useSand } from "../timer/useSand";

export function BigSand(sand: Sand) {
  const { capacity_ms, spare_rings, time_rings } = sand.hourglass;
  const { left, seconds, low } = useSand(sand);
  return (
    <div
      class="big-sand"
      role="timer"
      aria-label={t("fringers.hourglass.label", { seconds, spare: spare_rings })}
      data-low={low || undefined}
    >
      <span key={spare_rings} class={sand.running ? "timer-flip" : undefined}>
        <Hourglass fraction={left / capacity_ms} running={sand.running} low={low} />
      </span>
      <b class="big-seconds">{seconds}</b>
      {spare_rings > 0 ? (
        <TimeRings total={time_rings} spare={spare_rings} />
      ) : (
        <b>{t("fringers.hourglass.last")}</b>
      )}
    </div>
  );
}
