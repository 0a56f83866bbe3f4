import { query } from "../../../browser/address";
import { wholeNumber } from "../../../browser/typed";
import { text } from "../../../locales";
import { questionsText } from "../../../locales/questions";
import type { Ridden, RideSetup } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { useHashScroll } from "../../../ui/page/useHashScroll";
import { CheckedRide } from "../explorer/CheckedRide";
import { BadLinkPage, ExplorerLayout } from "../explorer/ExplorerLayout";
import { ledBy } from "../explorer/explorerLinks";
import { FreeRide } from "../explorer/FreeRide";
import { NoAnswer } from "../explorer/NoAnswer";
import { BEST_WIZARD } from "../limits";
import { choicesOf, flag, given, readLink } from "../setup/rideOfQuery";
import { Question } from "./Question";
import { QUESTIONS_PATH, questionPath, trialPath } from "./questionLinks";

function readTrial(params: URLSearchParams) {
  const rider = flag(params, "alone") ? ("alone" as const) : wholeNumber(given(params, "rider"));
  return { number: wholeNumber(given(params, "try")), rider, choices: choicesOf(params) };
}

function Trial(props: ReturnType<typeof readTrial> & { setup: RideSetup }) {
  const { number, rider, choices, setup } = props;
  const ridden: Ridden =
    rider === "alone"
      ? { setup: { ...setup, players: setup.players.slice(0, 1) as [number] }, choices }
      : { setup: ledBy(setup, rider), choices, wizard: BEST_WIZARD };
  const question = questionsText().questions[number - 1];
  const page = { title: question?.title ?? "", back: questionPath(number) };
  return (
    <CheckedRide {...page} ridden={ridden}>
      {(ride) => (
        <FreeRide
          {...page}
          ride={ride}
          pathAfter={(made) => trialPath(number, rider, made)}
          lead={<p class="ride-advice">{question?.task}</p>}
        />
      )}
    </CheckedRide>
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
  const title = text().home.pages[QUESTIONS_PATH];
  const read = readLink(() => readTrial(query.value));
  if ("problem" in read) return <BadLinkPage title={title} problem={read.problem} />;
  const tried = asked.answer?.rides[read.link.number - 1];
  if (tried) return <Trial {...read.link} setup={tried} />;
  return (
    <ExplorerLayout title={title}>
      <div class="panel stack">
        {asked.answer ? <p>{words.intro}</p> : <NoAnswer asked={asked} />}
      </div>
      {asked.answer && <Questions rides={asked.answer.rides} />}
      <p class="small-print">{words.credit}</p>
    </ExplorerLayout>
  );
}
