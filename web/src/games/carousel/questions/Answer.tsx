import { language, numbered, t } from "../../../locales";
import type { ExampleRide, RideSetup, Survey } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { explorerPath, ridePath } from "../explorer/explorerLinks";
import { Letters } from "../explorer/Letters";
import { NoAnswerPanel } from "../explorer/NoAnswer";
import { ending, setupWords } from "../explorer/outcomeWords";
import { type QuestionNumber, questionPath } from "./questionLinks";
import "./Answer.css";

function Bars({ survey, title }: { survey: Survey; title: string }) {
  const total = survey.counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <figure class="survey">
      <figcaption>
        <b>{title}</b> <small>{t("carousel.questions.solved", { rides: total })}</small>
      </figcaption>
      <dl>
        {survey.counts.map(([finding, count]) => (
          <div key={finding} data-finding={finding} style={{ "--share": count / total }}>
            <dt>{t(`carousel.questions.findings.${finding}`)}</dt>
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
            : t("carousel.explorer.ways", { count: Number(ways), ways: String(ways) })}
        </span>
      </span>
    </Link>
  );
}

/** The solver's evidence, and what it means. */
export function Answer({ number, setup }: { number: QuestionNumber; setup: RideSetup }) {
  const asked = useStudy("carousel/answer", { number });
  if (!asked.answer) return <NoAnswerPanel asked={asked} />;
  const { surveys, examples } = asked.answer;
  const titles = numbered(`carousel.questions.${number}.surveys`);
  return (
    <div class="panel answer">
      <div class="stack">
        <p class="answer-lead" role="status">
          {t(`carousel.questions.${number}.answer`)}
        </p>
        <p>{t(`carousel.questions.${number}.why`)}</p>
      </div>
      <div class="stack">
        {surveys.map((survey, index) => (
          <Bars key={index} survey={survey} title={titles[index] ?? ""} />
        ))}
        <h3>{t("carousel.questions.watch")}</h3>
        {examples.map((example, index) => (
          <Example key={index} {...example} back={questionPath(number, false)} />
        ))}
        <Link to={explorerPath(setup)} class="button">
          <Icon name="sliders" />
          {t("carousel.questions.change")}
        </Link>
      </div>
    </div>
  );
}
