import { query } from "../../../browser/address";
import { wholeNumber } from "../../../browser/typed";
import { t } from "../../../locales";
import type { RideSetup, WrittenRide } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { useHashScroll } from "../../../ui/page/useHashScroll";
import { BEST_WIZARD } from "../constants.gen";
import { CheckedRide } from "../explorer/CheckedRide";
import { BadLinkPage, ExplorerLayout } from "../explorer/ExplorerLayout";
import { ledBy } from "../explorer/explorerLinks";
import { FreeRide } from "../explorer/FreeRide";
import { NoAnswer } from "../explorer/NoAnswer";
import { choicesOf, flag, given, readLink } from "../setup/rideOfQuery";
import { Question } from "./Question";
import { type QuestionNumber, questionPath, trialPath } from "./questionLinks";

function readTrial(params: URLSearchParams) {
  const rider = flag(params, "alone") ? ("alone" as const) : wholeNumber(given(params, "rider"));
  return { number: wholeNumber(given(params, "try")), rider, choices: choicesOf(params) };
}

function Trial(props: ReturnType<typeof readTrial> & { setup: RideSetup }) {
  const { rider, choices, setup } = props;
  const number = props.number as QuestionNumber;
  const ridden: WrittenRide =
    rider === "alone"
      ? { setup: { ...setup, players: setup.players.slice(0, 1) as [number] }, choices }
      : { setup: ledBy(setup, rider), choices, wizard: BEST_WIZARD };

  const page = { title: t(`carousel.questions.${number}.title`), back: questionPath(number) };
  return (
    <CheckedRide {...page} ridden={ridden}>
      {(ride) => (
        <FreeRide
          {...page}
          ride={ride}
          pathAfter={(made) => trialPath(number, rider, made)}
          lead={<p class="ride-advice">{t(`carousel.questions.${number}.task`)}</p>}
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
        <Question key={index} number={(index + 1) as QuestionNumber} setup={setup} />
      ))}
    </>
  );
}

export default function QuestionsPage() {
  const asked = useStudy("carousel/questions", {});
  const title = t("carousel.pages.questions");
  const read = readLink(() => readTrial(query.value));
  if ("problem" in read) return <BadLinkPage title={title} problem={read.problem} />;
  const tried = asked.answer?.rides[read.link.number - 1];
  if (tried) return <Trial {...read.link} setup={tried} />;
  return (
    <ExplorerLayout title={title}>
      <div class="panel stack">
        {asked.answer ? <p>{t("carousel.questions.intro")}</p> : <NoAnswer asked={asked} />}
      </div>
      {asked.answer && <Questions rides={asked.answer.rides} />}
      <p class="small-print">{t("carousel.questions.credit")}</p>
    </ExplorerLayout>
  );
}
