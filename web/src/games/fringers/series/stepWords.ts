import { t } from "../../../locales";
import type { CardColour, Level } from "../../../net/protocol.gen";

/** Such as "Easy, green cards". Without a colour, any card may be drawn. */
export function stepWords(level: Level, colour: CardColour | null): string {
  return t("fringers.series.step", {
    level: t(`fringers.options.levels.${level}`),
    cards: colour ? t(`fringers.series.cards.${colour}`) : t("fringers.series.anyCard"),
  });
}
