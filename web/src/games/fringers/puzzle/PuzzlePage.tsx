import { goTo, query } from "../../../browser/address";
import { contradicts } from "../../../browser/typed";
import { useToday } from "../../../daily/useToday";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import { DailyBoard } from "../daily/DailyBoard";
import { PathBoard } from "../path/PathBoard";
import { DealBoard } from "./DealBoard";
import { PuzzleMenu } from "./PuzzleMenu";
import { DEAL_KEYS, dealQuery, PUZZLE_PATH } from "./puzzleLinks";
import { puzzleOfQuery } from "./puzzleOfQuery";

/** The board of the puzzle that the address names, or else the menu. */
export default function PuzzlePage() {
  const today = useToday();
  const twice = [...DEAL_KEYS, "path", "play"].find((name) => contradicts(query.value, name));
  if (twice) return <BadLink why={t("common.givenTwice", { name: twice })} />;
  const { deal, step, day } = puzzleOfQuery(query.value, today);
  if (deal) return <DealBoard key={dealQuery(deal)} deal={deal} />;
  if (step) return <PathBoard key={step.id} step={step} />;
  if (day) return <DailyBoard key={day} day={day} today={today} />;
  if (query.value.has("hands")) return <BadLink why={t("fringers.puzzle.badLevel")} />;
  return query.value.has("path") ? <BadLink why="" /> : <PuzzleMenu today={today} />;
}

function BadLink({ why }: { why: string }) {
  return (
    <LoadingPage
      title={t("fringers.puzzle.titles")}
      problem={{ words: `${t("fringers.puzzle.badLink")} ${why}` }}
    >
      <Button onClick={() => goTo(PUZZLE_PATH)}>{t("fringers.puzzle.choose")}</Button>
    </LoadingPage>
  );
}
