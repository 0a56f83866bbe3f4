import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import { explained, type Rule, rulesOf, type Setting } from "./explainedRules";
import { RulePicture } from "./RulePicture";
import "./RuleTips.css";

const READING_MS = 2000;
/** A tip behind the lobby's bottom bar does not count as seen. */
const START_BAR_PX = 80;
const MAX_IN_A_COUNTDOWN = 2;

/** A tip counts as seen only once it has been on the screen; otherwise it is shown again later. */
function Tip({ rule, compact }: { rule: Rule; compact?: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let timer: number | undefined;
    const remember = () => {
      if (!document.hidden) explained.change({ [rule]: true });
    };
    const watcher = new IntersectionObserver(
      (entries) => {
        clearTimeout(timer);
        if ((entries.at(-1)?.intersectionRatio ?? 0) > 0.8) {
          timer = setTimeout(remember, READING_MS);
        }
      },
      { threshold: 0.8, rootMargin: `0px 0px ${compact ? 0 : -START_BAR_PX}px` },
    );
    if (element.current) watcher.observe(element.current);
    return () => {
      watcher.disconnect();
      clearTimeout(timer);
    };
  }, [rule]);
  return (
    <div ref={element} class="rule-tip">
      <RulePicture rule={rule} />
      <p>
        <b>{t("fringers.tips.new")}</b>{" "}
        {compact ? t(`fringers.tips.short.${rule}`) : t(`fringers.tips.long.${rule}`)}
      </p>
    </div>
  );
}

/**
 * Explains the rules of a setting that are new to this browser. A tip needs no tap, and stays for
 * the component's lifetime. With `compact` it floats over a screen during the countdown.
 */
export function RuleTips({ compact, ...setting }: Setting & { compact?: boolean }) {
  const [known] = useState(() => explained.peek());
  const rules = rulesOf(setting).filter((rule) => !known[rule]);
  return (
    <div class={compact ? "rule-tips rule-tips-compact" : "rule-tips"} aria-live="polite">
      {rules.slice(0, compact ? MAX_IN_A_COUNTDOWN : undefined).map((rule) => (
        <Tip key={rule} rule={rule} compact={compact} />
      ))}
    </div>
  );
}
