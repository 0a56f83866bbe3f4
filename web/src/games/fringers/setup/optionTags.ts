import { t } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import type { FringersOptions, FringersView, ResultToBeat } from "../../../net/protocol.gen";
import { USUAL_SAND_SECONDS } from "../constants.gen";

export type SetUp = Required<FringersOptions>;

/** Which options apply, given the others. The rest are hidden but keep their values. */
export function relevantOptions({ series, sealed_hands, level, custom_cards }: SetUp) {
  const ownLevel = !sealed_hands && (series === null || series === "three-in-a-row");
  const ownCards = !sealed_hands && series !== "ladder";
  return {
    level: ownLevel,
    colour: ownLevel && custom_cards.length === 0,
    ownCards,
    hideCards: series === "ladder" || (series !== "ten-points" && level !== "easy"),
  };
}

export function hidesCards({ hide_cards, tension, open_cards }: SetUp): boolean {
  return hide_cards || (tension !== "box" && !open_cards);
}

function present(tags: (string | false | null | 0)[]): string[] {
  return tags.flatMap((tag) => tag || []);
}

/** A few words for each of the common options. */
export function mainTags(setUp: SetUp): string[] {
  const matters = relevantOptions(setUp);
  return present([
    setUp.series && t(`fringers.series.kinds.${setUp.series}`),
    (matters.level || setUp.sealed_hands) && t(`fringers.options.levels.${setUp.level}`),
    matters.colour && t(`fringers.series.cards.${setUp.colour}`),
    setUp.bling && t("fringers.options.bling"),
    setUp.tension !== "box" && t(`fringers.setup.tensions.${setUp.tension}`),
    matters.hideCards && hidesCards(setUp) && t("fringers.setup.hideCards"),
    !setUp.hints && t("fringers.tags.noHints"),
  ]);
}

/** A few words for each advanced option that is not at its default. */
export function extraTags(setUp: SetUp): string[] {
  const { time_rings, sand_seconds, custom_cards } = setUp;
  const timer = setUp.tension === "box" ? setUp.timer : "fitted";
  return present([
    timer === "tight" && t("fringers.tags.tight"),
    timer === "none" && t("fringers.setup.timers.none"),
    timer === "sand" && time_rings && t("fringers.tags.timeRings", { rings: time_rings }),
    timer === "sand" &&
      sand_seconds !== USUAL_SAND_SECONDS &&
      t("fringers.tags.sand", { seconds: sand_seconds }),
    timer !== "none" && setUp.hourglass_minder === "bot" && t("fringers.tags.botTurns"),
    relevantOptions(setUp).ownCards &&
      custom_cards.length &&
      t("fringers.tags.ownCards", { cards: custom_cards.length }),
  ]);
}

export function featOf({ moves, elapsed_ms }: FringersView): ResultToBeat {
  return { moves, seconds: Math.round(elapsed_ms / 1000) };
}

export function featWords({ moves, seconds }: ResultToBeat): string {
  return t("fringers.link.feat", { moves, time: minutesAndSeconds(seconds * 1000) });
}
