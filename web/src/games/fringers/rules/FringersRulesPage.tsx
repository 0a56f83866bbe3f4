import type { PageProps } from "../../../browser/routing";
import { t } from "../../../locales";
import { guidePath } from "../../../table/guides/guides";
import { Rulebook } from "../../../table/guides/Rulebook";
import { FringersCover } from "../art/FringersCover";
import { FIGURES } from "./chapterFigures";

export default function FringersRulesPage({ code }: PageProps) {
  return (
    <Rulebook
      code={code}
      game="fringers"
      cover={<FringersCover />}
      figures={FIGURES}
      tryIt={guidePath("fringers/tutorial", code)}
      onward={{ to: "fringers/box", words: t("fringers.rulebook.ownTheBox") }}
    />
  );
}
