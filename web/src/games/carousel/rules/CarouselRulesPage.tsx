import type { PageProps } from "../../../browser/routing";
import { t } from "../../../locales";
import { Rulebook } from "../../../table/guides/Rulebook";
import { CarouselCover } from "../art/CarouselCover";
import { EXPLORER_PATH } from "../explorer/explorerLinks";
import { QUESTIONS_PATH } from "../questions/questionLinks";
import { FIGURES } from "./ruleFigures";

export default function CarouselRulesPage({ code }: PageProps) {
  return (
    <Rulebook
      code={code}
      game="carousel"
      cover={<CarouselCover />}
      figures={FIGURES}
      // Not offered at a table, because the explorer would take the reader away from it.
      tryIt={code ? undefined : `${EXPLORER_PATH}?view=ride`}
      onward={{ to: QUESTIONS_PATH, words: t("carousel.rulebook.onward") }}
    />
  );
}
