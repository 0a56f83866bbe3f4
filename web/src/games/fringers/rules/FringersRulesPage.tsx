import type { PageProps } from "../../../browser/routing";
import { rulebookText } from "../../../locales/rulebook";
import { guidePath } from "../../../table/guides/guides";
import { Rulebook } from "../../../table/guides/Rulebook";
import { FringersCover } from "../art/FringersCover";
import { FIGURES } from "./chapterFigures";

export default function FringersRulesPage({ code }: PageProps) {
  const words = rulebookText();
  return (
    <Rulebook
      code={code}
      words={words}
      cover={<FringersCover />}
      figures={FIGURES}
      tryIt={guidePath("fringers/tutorial", code)}
      onward={{ to: "fringers/box", words: words.ownTheBox }}
    />
  );
}
