import type { PageProps } from "../../browser/address";
import { rulebookText } from "../../locales/rulebook";
import { guidePath } from "../../table/guides";
import { Rulebook } from "../../table/Rulebook";
import { Cover } from "../art/Cover";
import { FIGURES } from "../rules/figures";

export default function RulesPage({ code }: PageProps) {
  const words = rulebookText();
  return (
    <Rulebook
      code={code}
      words={words}
      cover={<Cover />}
      figures={FIGURES}
      tryIt={guidePath("fringers/tutorial", code)}
      onward={{ to: "fringers/box", words: words.ownTheBox }}
    />
  );
}
