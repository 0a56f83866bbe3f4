import { t } from "../../../locales";
import type { OpenedReplay, WrittenGame } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import { ReplayScreen } from "./ReplayScreen";
import { idOf } from "./savedReplays";

/** A puzzle has no names and no clock, and is reviewed only once it is won. */
const OF_A_PUZZLE: Omit<OpenedReplay, "played" | "film"> = {
  deals: 1,
  names: [],
  times_ms: [],
  length_ms: null,
  outcome: "won",
  moves_left_out: 0,
  illegal: null,
  unfit: [],
};

interface AttemptReviewProps {
  played: WrittenGame;
  source: string;
  onBack: () => void;
}

export function AttemptReview({ played, ...screen }: AttemptReviewProps) {
  const line = { played: { ...played, moves: [] }, moves: played.moves ?? [] };
  const { answer: film, refusal, fresh, askAgain } = useStudy("fringers/film", line);
  if (film && fresh)
    return (
      <ReplayScreen key={idOf(played)} replay={{ ...OF_A_PUZZLE, played, film }} {...screen} />
    );
  const problem = refusal && fresh ? { words: whyNoAnswer(refusal) } : null;
  return (
    <LoadingPage title={t("fringers.replay.title")} problem={problem}>
      <Button onClick={askAgain}>{t("common.tryAgain")}</Button>
      <Button onClick={screen.onBack}>{t("common.back")}</Button>
    </LoadingPage>
  );
}
