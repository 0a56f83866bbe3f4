import type { PageProps } from "../../browser/address";
import { ringRulesText } from "../../locales/ringRules";
import { Rulebook } from "../../table/Rulebook";
import { Cover } from "../art/Cover";
import { EXPLORER } from "../explorer/paths";
import { QUESTIONS } from "../questions/paths";
import { FIGURES } from "../rules/figures";

export default function RulesPage({ code }: PageProps) {
  const words = ringRulesText();
  return (
    <Rulebook
      code={code}
      words={words}
      cover={<Cover />}
      figures={FIGURES}
      // The explorer is no guide: it would take a reader away from their table.
      tryIt={code ? undefined : `${EXPLORER}?view=ride`}
      onward={{ to: QUESTIONS, words: words.onward }}
    />
  );
}
