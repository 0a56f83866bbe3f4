import { useEffect, useState } from "preact/hooks";
import { text } from "../../locales";
import { lessonText } from "../../locales/lesson";
import { study } from "../../net/api";
import type { Lesson } from "../../net/protocol.gen";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { Link } from "../../ui/Link";
import { Masthead } from "../../ui/Masthead";
import { useArrivalFocus } from "../../ui/useArrivalFocus";
import { Waiting } from "../../ui/Waiting";
import { Cover } from "../art/Cover";
import { RingIcon } from "../art/RingIcon";
import { Step } from "../lesson/Step";
import "../lesson/lesson.css";

export default function LessonPage() {
  const words = lessonText();
  const title = text().home.pages["carousel/lesson"];
  const [lesson, setLesson] = useState<(Lesson & { seed: number }) | "failed">();
  const [index, setIndex] = useState(0);
  const [learnt, setLearnt] = useState<number[]>([]);

  async function askAfresh() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const fresh = await study("carousel/lesson", { seed });
    setLesson((before) => (fresh ? { ...fresh, seed } : (before ?? "failed")));
  }
  useEffect(() => void askAfresh(), []);
  useEffect(() => scrollTo(0, 0), [index]);

  if (typeof lesson !== "object") {
    return (
      <Waiting title={title} trouble={lesson ? { words: text().connection.unreachable } : null}>
        <Button onClick={askAfresh}>{text().puzzle.again}</Button>
      </Waiting>
    );
  }
  const step = lesson.steps[index];
  return (
    <div class="page">
      <Masthead title={title} back="" />
      <main class="stack lesson">
        <ol class="lesson-steps">
          {lesson.steps.map(({ topic }, place) => (
            <li key={topic}>
              <button
                type="button"
                aria-label={`${words.step(place + 1, lesson.steps.length)}: ${words.topics[topic].title}`}
                aria-current={place === index && "step"}
                onClick={() => setIndex(place)}
              >
                <RingIcon kind={learnt.includes(place) ? "gold" : "silver"} />
              </button>
            </li>
          ))}
        </ol>
        {step ? (
          <Step
            key={`${index} ${lesson.seed}`}
            step={step}
            onRight={() => setLearnt([...learnt, index])}
            onAnother={askAfresh}
            onNext={() => setIndex(index + 1)}
          />
        ) : (
          <Ending />
        )}
      </main>
    </div>
  );
}

function Ending() {
  const words = lessonText().end;
  const heading = useArrivalFocus<HTMLHeadingElement>();
  return (
    <div class="panel stack narrow">
      <Cover />
      <h2 ref={heading} tabIndex={-1}>
        {words.title}
      </h2>
      <ul class="stack lesson-points">
        {words.points.map((point) => (
          <li key={point}>
            <RingIcon kind="gold" />
            {point}
          </li>
        ))}
      </ul>
      <Link to="carousel/path" class="button button-primary">
        {words.path}
      </Link>
      <Confetti />
    </div>
  );
}
