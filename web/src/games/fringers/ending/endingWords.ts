/** What is said about a round that is over, on the phones and on the big screen. */

import { t } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import type { Award, EndingView, FringersView } from "../../../net/protocol.gen";

const CLOSE_SECONDS = 5;
const CLOSE_RINGS = 3;
const NEAR_PAR = 1.25;
const AWARDS_SHOWN = 2;

export function closeness({ phase }: FringersView, ending: EndingView): string | null {
  const { spare_ms, rings_missing: rings } = ending;
  if (phase === "lost") {
    if (rings === 0) return t("fringers.ending.onlyGlitter");
    return t(rings <= CLOSE_RINGS ? "fringers.ending.soClose" : "fringers.ending.missing", {
      rings,
    });
  }
  if (spare_ms === null) return null;
  const seconds = Math.floor(spare_ms / 1000);
  return t(seconds <= CLOSE_SECONDS ? "fringers.ending.phew" : "fringers.ending.spare", {
    seconds,
  });
}

/** Par is praise: a team that was far from it hears nothing. */
export function parPraise({ par, moves, phase }: FringersView): string | null {
  if (!par || phase !== "won" || moves > par.moves * NEAR_PAR) return null;
  if (par.beaten) return t("fringers.ending.beaten");
  if (moves > par.moves) return t("fringers.ending.nearPar", { moves: par.moves });
  return t(par.proved ? "fringers.ending.perfect" : "fringers.ending.bestKnown");
}

/** Times are compared as they are shown, so that no record looks like a tie. */
export function isRecord({ phase, elapsed_ms }: FringersView, { time_to_beat_ms }: EndingView) {
  if (phase !== "won" || time_to_beat_ms === null || elapsed_ms >= time_to_beat_ms) return false;
  return minutesAndSeconds(elapsed_ms) !== minutesAndSeconds(time_to_beat_ms);
}

export function records(view: FringersView, ending: EndingView): string {
  const { time_to_beat_ms, wins, rounds, in_a_row, most_in_a_row } = ending;
  const time = time_to_beat_ms && minutesAndSeconds(time_to_beat_ms);
  const parts = [
    rounds > 1 && t("fringers.ending.wins", { wins, rounds }),
    // A series has a count of its own, which would seem to say something else.
    in_a_row > 1 && !view.series && t("fringers.ending.inARow", { rounds: in_a_row }),
    most_in_a_row > Math.max(1, in_a_row) &&
      t("fringers.ending.mostInARow", { rounds: most_in_a_row }),
    time &&
      t(isRecord(view, ending) ? "fringers.ending.oldRecord" : "fringers.ending.fastest", { time }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** People's awards, going round the table from round to round so that everybody gets one. */
export function shownAwards(ending: EndingView, isPerson: (seat: number) => boolean): Award[] {
  const earned = ending.awards.filter(({ seat }) => isPerson(seat));
  const first = ((ending.rounds - 1) * AWARDS_SHOWN) % earned.length;
  return [...earned.slice(first), ...earned.slice(0, first)].slice(0, AWARDS_SHOWN);
}
