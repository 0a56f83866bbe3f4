import { t } from "../../../locales";
import type { RingCountRequest } from "../../../net/protocol.gen";
import type { useStudy } from "../../../net/useStudy";
import { play } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { Stepper } from "../../../ui/controls/fields";
import { useChange } from "../../../ui/hooks/useChange";
import { announce } from "../../../ui/overlays/announce";
import { clamp } from "../art/orbit";
import { RingRows } from "../counting/RingRows";
import { Sum } from "../counting/Sum";
import { NoAnswer } from "../explorer/NoAnswer";
import { type AskedStep, explain, isAboutPassing } from "./askedStep";
import { Dial } from "./Dial";

const MAX_ROWS = 6;

export function atFirst(step: AskedStep): RingCountRequest {
  const { setup, topic } = step;
  if (isAboutPassing(step)) return { setup };
  return {
    setup: { ...setup, rings: topic === "clock" || topic === "carousel" ? 3 : setup.positions + 2 },
  };
}

interface Props {
  step: AskedStep;
  answered: boolean;
  /** The ride to show, and the server's count of it. */
  counted: RingCountRequest;
  counting: ReturnType<typeof useStudy<"carousel/count">>;
  setCounted: (counted: RingCountRequest) => void;
}

/** The interactive picture of a lesson step. */
export function CountingDemo({ step, answered, counted, counting, setCounted }: Props) {
  const { topic } = step;
  const { answer: count, fresh } = counting;
  useChange(count, (before) => count && before && announce(explain(topic, count)));

  const { setup, passing = [] } = counted;
  const round = topic === "clock" || topic === "carousel";
  const rotations = topic === "clock" ? 2.5 : round ? 4 : MAX_ROWS;
  const most = Math.max(setup.positions * rotations, answered ? step.setup.rings : 0);

  function setRings(wanted: number) {
    const rings = clamp(wanted, 1, most);
    if (rings === setup.rings) return;
    play("clink");
    setCounted({ setup: { ...setup, rings } });
  }

  function toggle(rotation: number) {
    const others = passing.filter((other) => other !== rotation);
    play("pass");
    setCounted({ setup, passing: others.length < passing.length ? others : [...others, rotation] });
  }

  const seated = isAboutPassing(step);
  return (
    <div class="panel stack lesson-toy">
      {!seated && (
        <div class="lesson-knobs">
          <Stepper
            label={topic === "clock" ? t("carousel.lesson.hours") : t("carousel.options.rings")}
            value={setup.rings}
            min={1}
            max={most}
            onChange={setRings}
          />
          {topic === "star" && (
            <Button
              icon="plus"
              disabled={setup.rings + setup.positions > most}
              onClick={() => setRings(setup.rings + setup.positions)}
            >
              {t("carousel.lesson.addRotation")}
            </Button>
          )}
        </div>
      )}
      {round ? (
        <Dial
          places={setup.positions}
          steps={setup.rings}
          maxSteps={most}
          riders={topic === "carousel"}
          onTurn={setRings}
        />
      ) : (
        count && (
          <RingRows
            count={count}
            seated={seated}
            starred={seated || topic === "star"}
            stale={!fresh}
            onToggle={seated ? toggle : undefined}
          />
        )
      )}
      {count ? (
        <Sum count={count} clock={topic === "clock"} stale={!fresh} />
      ) : (
        <NoAnswer asked={counting} />
      )}
    </div>
  );
}
