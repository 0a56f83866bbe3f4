import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../../browser/address";
import { text } from "../../locales";
import { study } from "../../net/api";
import { type Explain, whyNoAnswer } from "../../net/request";
import { Button } from "../../ui/Button";
import { Masthead } from "../../ui/Masthead";
import { ReloadButton } from "../../ui/ReloadButton";
import { ShareText } from "../../ui/ShareText";
import { MOST_STARS } from "../../ui/Stars";
import { type Trouble, Waiting } from "../../ui/Waiting";
import { record, scoreOn, streakOn, today } from "../daily/diary";
import { spellDay, Week } from "../daily/Week";
import { keepAttempt } from "../puzzle/attempts";
import { Puzzle, type Score } from "../puzzle/Puzzle";
import { PuzzleScreen } from "../puzzle/PuzzleScreen";
import { starsFor } from "../puzzle/stars";
import { RuleTips } from "../tips/RuleTips";
import "../daily/daily.css";

export default function DailyPage() {
  const [day, setDay] = useState(today);
  return <DayLoader key={day} day={day} refresh={() => setDay(today())} />;
}

interface DayProps {
  day: string;
  /** Moves on to today, for a tab that was left open overnight. */
  refresh: () => void;
}

function DayLoader({ day, refresh }: DayProps) {
  const [puzzle, setPuzzle] = useState<Puzzle | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  useEffect(() => {
    const explain: Explain = (refusal) => setTrouble({ words: whyNoAnswer(refusal) });
    study("fringers/daily", { date: day }, explain).then((answer) => {
      if (!answer) return;
      const found = new Puzzle(answer.deal);
      found.best.value = answer.way;
      setPuzzle(found);
    });
  }, [day]);
  if (puzzle) return <Daily day={day} refresh={refresh} puzzle={puzzle} />;
  return (
    <Waiting title={text().puzzle.daily.title} trouble={trouble}>
      <ReloadButton />
    </Waiting>
  );
}

function shareText(day: string, score: Score): string {
  const { daily, tally, par } = text().puzzle;
  return [
    daily.shareTitle(day),
    `${"★".repeat(starsFor(score)).padEnd(MOST_STARS, "☆")} ${tally(score.moves, score.hints)}`,
    `${par} ${score.par} · ${daily.streak(streakOn(day))}`,
    urlOf("fringers/daily").href,
  ].join("\n");
}

function Daily({ day, refresh, puzzle }: DayProps & { puzzle: Puzzle }) {
  const { daily: words, par: parWord } = text().puzzle;
  const [playing, setPlaying] = useState(false);
  const { made, par, deal } = puzzle;
  const won = puzzle.won.value;
  useEffect(() => keepAttempt(puzzle, "daily"), [puzzle]);
  useEffect(() => {
    if (won && par) record(day, { moves: made, par, hints: puzzle.hints.value });
  }, [won]);
  useEffect(() => {
    function lookAgain() {
      if (!playing) refresh();
    }
    document.addEventListener("visibilitychange", lookAgain);
    return () => document.removeEventListener("visibilitychange", lookAgain);
  }, [playing]);

  const streak = <p class="streak">{words.streak(streakOn(day))}</p>;
  if (playing) {
    return (
      <PuzzleScreen puzzle={puzzle} title={words.title} onBack={() => setPlaying(false)}>
        {streak}
        <Button kind="primary" onClick={() => setPlaying(false)}>
          {words.share}
        </Button>
      </PuzzleScreen>
    );
  }

  async function start() {
    if (won) await puzzle.restart();
    setPlaying(true);
  }

  const { levels, colours } = text().fringers.options;
  const score = scoreOn(day);
  const colour = puzzle.position.value?.hands[0]?.card_colour;
  return (
    <div class="page">
      <Masthead title={words.title} back="" />
      <main class="panel stack narrow daily">
        <div>
          <h2>{spellDay(day, { weekday: "long", day: "numeric", month: "long" })}</h2>
          <p>{[levels[deal.level], colour && colours[colour], `${parWord} ${par}`].join(" · ")}</p>
        </div>
        <Week today={day} />
        {streak}
        {score ? (
          <ShareText label={words.result} words={shareText(day, score)} />
        ) : (
          <p>{words.pitch}</p>
        )}
        <Button kind={score ? "plain" : "primary"} onClick={start}>
          {made > 0 && !won ? text().table.resume : score ? text().puzzle.again : words.play}
        </Button>
        {colour && !score && <RuleTips level={deal.level} colour={colour} bling={false} />}
        <p class="small-print">{words.tomorrow}</p>
      </main>
    </div>
  );
}
