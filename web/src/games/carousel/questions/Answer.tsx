import { language } from "../../../locales";
import { exploreText } from "../../../locales/explore";
import { questionsText } from "../../../locales/questions";
import type { ExampleRide, Survey } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { ridePath } from "../explorer/explorerLinks";
import { Letters } from "../explorer/Letters";
import { NoAnswer } from "../explorer/NoAnswer";
import { ending, setupWords } from "../explorer/outcomeWords";
import { questionPath } from "./questionLinks";

function Bars({ survey, title }: { survey: Survey; title: string }) {
  const words = questionsText();
  const total = survey.counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <figure class="survey">
      <figcaption>
        <b>{title}</b> <small>{words.solved(total.toLocaleString(language()))}</small>
      </figcaption>
      <dl>
        {survey.counts.map(([finding, count]) => (
          <div key={finding} data-finding={finding} style={{ "--share": count / total }}>
            <dt>{words.findings[finding]}</dt>
            <dd>{count.toLocaleString(language())}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

function Example({ setup, sequence, line, ways, back }: ExampleRide & { back: string }) {
  return (
    <Link to={ridePath(setup, "watch", line.choices, { back })} class="button example-ride">
      <Icon name="play" />
      <span>
        {sequence ? <Letters sequence={sequence} /> : <small>{setupWords(setup)}</small>}{" "}
        <span>
          {ways === null
            ? ending(setup, line.winner, line)
            : exploreText().explorer.ways(String(ways))}
        </span>
      </span>
    </Link>
  );
}

/** The solver's evidence, and what it means. */
export function Answer({ number }: { number: number }) {
  const words = questionsText();
  const asked = useStudy("carousel/answer", { number });
  const question = words.questions[number - 1];
  if (!asked.answer || !question) return <NoAnswer asked={asked} />;
  const { surveys, examples } = asked.answer;
  return (
    <div class="answer">
      <div class="stack">
        <p class="answer-lead" role="status">
          {question.answer}
        </p>
        <p>{question.why}</p>
      </div>
      <div class="stack">
        {surveys.map((survey, index) => (
          <Bars key={index} survey={survey} title={question.surveys[index] ?? ""} />
        ))}
        <h3>{words.watch}</h3>
        {examples.map((example, index) => (
          <Example key={index} {...example} back={questionPath(number)} />
        ))}
      </div>
    </div>
  );
}
