import { query } from "../../browser/address";
import { wholeNumber } from "../../browser/typed";
import { text } from "../../locales";
import { questionsText } from "../../locales/questions";
import type { RideSetup } from "../../net/protocol.gen";
import { useStudy } from "../../net/useStudy";
import { useHashScroll } from "../../ui/useHashScroll";
import { FreeRide } from "../explorer/FreeRide";
import { NoAnswer } from "../explorer/NoAnswer";
import { Page } from "../explorer/Page";
import { ledBy } from "../explorer/paths";
import { BEST_WIZARD } from "../explorer/words";
import { usePracticeRide } from "../practice/usePracticeRide";
import { QUESTIONS, questionPath } from "../questions/paths";
import { Question } from "../questions/Question";

function Trial({ number, setup }: { number: number; setup: RideSetup }) {
  const ride = usePracticeRide({ setup, wizard: BEST_WIZARD });
  const question = questionsText().questions[number - 1];
  return (
    <FreeRide
      ride={ride}
      title={question?.title ?? ""}
      back={questionPath(number)}
      lead={<p class="ride-advice">{question?.task}</p>}
    />
  );
}

function Questions({ rides }: { rides: readonly RideSetup[] }) {
  useHashScroll();
  return (
    <>
      {rides.map((setup, index) => (
        <Question key={index} number={index + 1} setup={setup} />
      ))}
    </>
  );
}

export default function QuestionsPage() {
  const words = questionsText();
  const asked = useStudy("carousel/questions", {});
  const number = wholeNumber(query.value.get("try"));
  const tried = asked.answer?.rides[number - 1];
  if (tried)
    return <Trial number={number} setup={ledBy(tried, wholeNumber(query.value.get("rider")))} />;
  return (
    <Page title={text().home.pages[QUESTIONS]}>
      <div class="panel stack">
        {asked.answer ? <p>{words.intro}</p> : <NoAnswer asked={asked} />}
      </div>
      {asked.answer && <Questions rides={asked.answer.rides} />}
      <p class="small-print">{words.credit}</p>
    </Page>
  );
}
