import { text } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import type { Feat, FringersOptions, FringersView } from "../../../net/protocol.gen";
import { USUAL_SAND_SECONDS } from "../limits";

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

function present(tags: (string | false | null | 0)[]): string[] {
  return tags.flatMap((tag) => tag || []);
}

/** A few words for each of the common options. */
export function mainTags(setUp: SetUp): string[] {
  const { series: words, fringers } = text();
  const matters = relevantOptions(setUp);
  return present([
    setUp.series && words.kinds[setUp.series],
    (matters.level || setUp.sealed_hands) && fringers.options.levels[setUp.level],
    matters.colour && words.cards[setUp.colour],
    setUp.bling && fringers.options.bling,
    matters.hideCards && setUp.hide_cards && words.lobby.hideCards,
    !setUp.hints && words.tags.noHints,
  ]);
}

/** A few words for each advanced option that is not at its default. */
export function extraTags(setUp: SetUp): string[] {
  const { tags, lobby } = text().series;
  const { timer, time_rings, sand_seconds, custom_cards } = setUp;
  return present([
    timer === "tight" && tags.tight,
    timer === "none" && lobby.timers.none,
    timer === "sand" && time_rings && tags.timeRings(time_rings),
    timer === "sand" && sand_seconds !== USUAL_SAND_SECONDS && tags.sand(sand_seconds),
    timer !== "none" && setUp.hourglass_minder === "bot" && tags.botTurns,
    relevantOptions(setUp).ownCards && custom_cards.length && tags.ownCards(custom_cards.length),
  ]);
}

export function featOf({ moves, elapsed_ms }: FringersView): Feat {
  return { moves, seconds: Math.round(elapsed_ms / 1000) };
}

export function featWords({ moves, seconds }: Feat): string {
  return text().series.link.feat(moves, minutesAndSeconds(seconds * 1000));
}
