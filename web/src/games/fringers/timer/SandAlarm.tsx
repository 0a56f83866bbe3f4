import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import { play, vibrate } from "../../../sound";
import { announce } from "../../../ui/overlays/announce";
import { type Sand, useSand } from "./useSand";
import "./SandAlarm.css";

const LAST_SECONDS = 3;

/** While the sand is low, the screen's edges glow, and a tick rises with each second. */
export function SandAlarm(sand: Sand) {
  const { low, seconds } = useSand(sand);
  return low ? <Ringing seconds={seconds} /> : null;
}

function Ringing({ seconds }: { seconds: number }) {
  useEffect(() => {
    announce(t("fringers.announcements.sandLow"));
    vibrate(80, 60, 80);
  }, []);
  useEffect(() => {
    if (seconds === 0) return;
    play("warning", { pitch: 7 - seconds });
    if (seconds <= LAST_SECONDS) vibrate(60);
  }, [seconds]);
  return <span key={seconds} class="sand-alarm" />;
}
