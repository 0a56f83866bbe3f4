import { useEffect, useState } from "preact/hooks";
import { goTo } from "../../../browser/address";
import type { PageProps } from "../../../browser/routing";
import { t } from "../../../locales";
import { playEnding } from "../../../sound";
import { tablePath } from "../../../table/guides/guides";
import { BotAvatar } from "../../../ui/art/BotAvatar";
import { Button } from "../../../ui/controls/Button";
import { Confetti } from "../../../ui/display/Confetti";
import { Name } from "../../../ui/display/Name";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { useMedia } from "../../../ui/hooks/useMedia";
import { seatColour } from "../art/seats";
import { HandPanel } from "../passing/HandPanel";
import { RingsInAir } from "../passing/RingsInAir";
import { useKeys } from "../passing/useKeys";
import { LocalTimer } from "../timer/LocalTimer";
import { forgetPlace } from "./savedStep";
import { CALLING_FINGER, LEFT, ME, NAMES, RIGHT, STEPS } from "./script";
import { TutorialArrow } from "./TutorialArrow";
import { TutorialEnd } from "./TutorialEnd";
import { nameAt, TutorialSession } from "./TutorialSession";
import "./TutorialPage.css";

const BOT_DELAY_MS = 1400;
const FINALE_DELAY_MS = 900;

export default function TutorialPage({ code }: PageProps) {
  const [attempt, setAttempt] = useState(0);

  function again() {
    forgetPlace();
    setAttempt(attempt + 1);
  }

  return <Attempt key={attempt} code={code} onAgain={again} />;
}

function Attempt({ code, onAgain }: { code: string; onAgain: () => void }) {
  const [session] = useState(() => new TutorialSession());
  const [step, sand] = [session.step.value, session.sand.value];
  const loaded = session.position.value !== null;
  const showFinale = useDelayed(step === "won", FINALE_DELAY_MS);
  useKeys(session.passing, ME, () => session.call(CALLING_FINGER));
  useEffect(() => {
    if (step !== "won") return;
    playEnding(true);
    return forgetPlace;
  }, [step]);
  useEffect(() => {
    if (step !== "travel" || !loaded) return;
    const timer = setTimeout(() => session.showMe(), BOT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [step, loaded]);
  useEffect(() => {
    if (step !== "sand" || !loaded) return;
    sand.run();
    return () => sand.stop();
  }, [step, sand, loaded]);

  function leave() {
    forgetPlace();
    goTo(tablePath(code));
  }

  return (
    <main class="fixed-screen tutorial" data-step={step}>
      <h1 class="unseen">{t("fringers.tutorial.title")}</h1>
      <Coach session={session} />
      <p class="tutorial-keys">{keysFor(session)}</p>
      {loaded && <Hands session={session} />}
      <div class="tutorial-side" data-occasion={step}>
        <Button icon="close" label={t("fringers.tutorial.leave")} onClick={leave} />
        <div class="tutorial-timer" inert={step !== "sand"}>
          <LocalTimer sand={sand} onTurned={() => session.judgeTurn()} />
        </div>
        <Button kind={step === "card" ? "gold" : "plain"} onClick={() => session.showMe()}>
          {step === "card" ? t("fringers.tutorial.next") : t("fringers.tutorial.showMe")}
        </Button>
      </div>
      {loaded && <TutorialArrow session={session} />}
      <RingsInAir passing={session.passing} />
      {showFinale && <TutorialEnd code={code} onAgain={onAgain} />}
      {showFinale && <Confetti />}
    </main>
  );
}

function keysFor({ step, wanted }: TutorialSession): string {
  if (step.value === "won" || step.value === "travel" || !wanted) return "";
  return t(`fringers.tutorial.keys.${step.value}`, { from: wanted.finger, to: wanted.target });
}

function Coach({ session }: { session: TutorialSession }) {
  const step = session.step.value;
  const done = step === "won" ? STEPS.length : STEPS.indexOf(step);
  return (
    <div class="tutorial-coach">
      <BotAvatar skill="steady" />
      <p role="status">
        {step === "won"
          ? t("fringers.tutorial.allRight")
          : t(`fringers.tutorial.steps.${step}`, { left: NAMES.left, right: NAMES.right })}
      </p>
      <progress aria-label={t("fringers.tutorial.progress")} max={STEPS.length} value={done} />
    </div>
  );
}

function Hands({ session }: { session: TutorialSession }) {
  const upright = useMedia("(orientation: portrait)");
  const notes = { [LEFT]: t("fringers.onYourLeft"), [ME]: "", [RIGHT]: t("fringers.onYourRight") };

  return (
    <div class="tutorial-hands">
      {([LEFT, ME, RIGHT] as const).map((seat) => (
        <HandPanel
          key={seat}
          passing={session.passing}
          seat={seat}
          label={
            seat === ME ? t("fringers.yourHand") : t("fringers.handOf", { name: nameAt(seat) })
          }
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
