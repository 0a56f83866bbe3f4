import { t } from "../../../locales";
import { PATH, type PathPuzzle, starsOf } from "./path";

export function nameOnPath({ stage, number }: PathPuzzle): string {
  return t("fringers.path.puzzle", { stage: t(`fringers.path.names.${stage}`), number });
}

/** For the button that leads to the suggested puzzle. */
export function invitationTo(next: PathPuzzle): string {
  return next === PATH[0] && !starsOf(next)
    ? t("fringers.path.start")
    : t("fringers.path.goOn", { puzzle: nameOnPath(next) });
}
