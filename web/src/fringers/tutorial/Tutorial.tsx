import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../../browser/address";
import { goTo } from "../../browser/address";
import { text } from "../../locales";
import { playEnding } from "../../sound";
import { wayBack } from "../../table/guides";
import { BotAvatar } from "../../ui/art/BotAvatar";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { Name } from "../../ui/Name";
import { useDelayed } from "../../ui/useDelayed";
import { useMedia } from "../../ui/useMedia";
import { seatColour } from "../art/seats";
import { HandPanel } from "../HandPanel";
import { LocalTimer } from "../LocalTimer";
import { RingsInAir } from "../RingsInAir";
import { useKeys } from "../useKeys";
import { Finale } from "./Finale";
import { Guide } from "./Guide";
import { Lesson, nameAt } from "./Lesson";
import { forgetPlace } from "./place";
import { CALLING_FINGER, LEFT, ME, NAMES, RIGHT, STEPS } from "./script";
import "./Tutorial.css";

const BOT_DELAY_MS = 1400;
const FINALE_DELAY_MS = 900;

export function Tutorial({ code }: PageProps) {
  const [attempt, setAttempt] = useState(0);

  function again() {
    forgetPlace();
    setAttempt(attempt + 1);
  }

  return <Attempt key={attempt} code={code} onAgain={again} />;
}

function Attempt({ code, onAgain }: { code: string; onAgain: () => void }) {
  const words = text().learn.tutorial;
  const [lesson] = useState(() => new Lesson());
  const [step, sand] = [lesson.step.value, lesson.sand.value];
  const loaded = lesson.position.value !== null;
  const showFinale = useDelayed(step === "won", FINALE_DELAY_MS);
  useKeys(lesson.passing, ME, () => lesson.call(CALLING_FINGER));
  useEffect(() => {
    if (step !== "won") return;
    playEnding(true);
    return forgetPlace;
  }, [step]);
  useEffect(() => {
    if (step !== "travel" || !loaded) return;
    const timer = setTimeout(() => lesson.showMe(), BOT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [step, loaded]);
  useEffect(() => {
    if (step !== "sand" || !loaded) return;
    sand.run();
    return () => sand.stop();
  }, [step, sand, loaded]);

  function leave() {
    forgetPlace();
    goTo(wayBack(code));
  }

  return (
    <main class="fixed-screen tutorial" data-step={step}>
      <h1 class="unseen">{words.title}</h1>
      <Coach lesson={lesson} />
      <p class="tutorial-keys">{keysFor(lesson)}</p>
      {loaded && <Hands lesson={lesson} />}
      <div class="tutorial-side" data-occasion={step}>
        <Button icon="close" label={words.leave} onClick={leave} />
        <div class="tutorial-timer" inert={step !== "sand"}>
          <LocalTimer sand={sand} onTurned={() => lesson.judgeTurn()} />
        </div>
        <Button kind={step === "card" ? "gold" : "plain"} onClick={() => lesson.showMe()}>
          {step === "card" ? words.next : words.showMe}
        </Button>
      </div>
      {loaded && <Guide lesson={lesson} />}
      <RingsInAir passing={lesson.passing} />
      {showFinale && <Finale code={code} onAgain={onAgain} />}
      {showFinale && <Confetti />}
    </main>
  );
}

function keysFor({ step, wanted }: Lesson): string {
  const { keys } = text().learn.tutorial;
  if (step.value === "won" || step.value === "travel" || !wanted) return "";
  return keys[step.value](wanted.finger, wanted.target);
}

function Coach({ lesson }: { lesson: Lesson }) {
  const words = text().learn.tutorial;
  const step = lesson.step.value;
  const done = step === "won" ? STEPS.length : STEPS.indexOf(step);
  return (
    <div class="tutorial-coach">
      <BotAvatar skill="steady" />
      <p role="status">
        {step === "won" ? words.allRight : words.steps[step](NAMES.left, NAMES.right)}
      </p>
      <progress aria-label={words.progress} max={STEPS.length} value={done} />
    </div>
  );
}

function Hands({ lesson }: { lesson: Lesson }) {
  const words = text().fringers;
  const upright = useMedia("(orientation: portrait)");
  const notes = { [LEFT]: words.onYourLeft, [ME]: "", [RIGHT]: words.onYourRight };

  return (
    <div class="tutorial-hands">
      {([LEFT, ME, RIGHT] as const).map((seat) => (
        <HandPanel
          key={seat}
          passing={lesson.passing}
          seat={seat}
          label={seat === ME ? words.yourHand : words.handOf(nameAt(seat))}
          compact={upright}
          touchable={seat !== RIGHT}
        >
          <Name style={{ "--seat": seatColour(seat) }}>{nameAt(seat)}</Name>
          <small>{notes[seat]}</small>
        </HandPanel>
      ))}
    </div>
  );
}
