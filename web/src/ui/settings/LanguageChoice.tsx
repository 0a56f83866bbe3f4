import { LANGUAGES, type Language } from "../../browser/languages";
import { t } from "../../locales";
import { Choice } from "../controls/fields";

interface Props {
  label: string;
  value: Language;
  onChange: (language: Language) => void;
}

export function LanguageChoice(props: Props) {
  const note = t("settings.translated", { file: `${props.value}.po` });
  return <Choice {...props} choices={LANGUAGES} help={props.value === "en" ? undefined : note} />;
}
