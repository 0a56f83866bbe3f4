import { t } from "../../../locales";
import type { PathPuzzle } from "./path";

export function nameOnPath({ stage, number }: PathPuzzle): string {
  return t("fringers.path.puzzle", { stage: t(`fringers.path.names.${stage}`), number });
}
