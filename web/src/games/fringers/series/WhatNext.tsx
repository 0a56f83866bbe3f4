import type { VNode } from "preact";
import { text } from "../../../locales";
import type { FringersView, Offer, SeriesView } from "../../../net/protocol.gen";
import { AfterGameActions } from "../../../table/play/actions";
import { isMissing, type Table } from "../../../table/Table";
import { Button } from "../../../ui/controls/Button";
import { useBusy } from "../../../ui/input/useBusy";
import { notify } from "../../../ui/overlays/Notices";
import { StepPicture, TimeRingPicture, TimerPicture } from "../setup/optionPictures";
import type { SetUp } from "../setup/optionTags";
import "./WhatNext.css";

type Changes = Partial<SetUp>;

function seriesGoesOn({ outcome, rounds }: SeriesView): string {
  const words = text().series.result;
  if (outcome) return words.newSeries;
  return rounds.at(-1)?.won ? words.nextRound : words.tryAgain;
}

/** The host's one-tap choices after a round. */
export function WhatNext({ table, view }: { table: Table; view: FringersView }) {
  const words = text().series.result;
  const options = table.room.options as SetUp;
  const { series, offer, deal } = view;
  const [busy, run] = useBusy();

  /** Leaves the options unchanged if the table cannot start, or restores them if it fails. */
  async function startWith(changes: Changes) {
    const { refusals } = text();
    if (table.seated.length < table.room.min_seats) return notify(refusals["too-few-players"]);
    if (table.seated.some(isMissing)) return notify(refusals["players-away"]);
    const set = (fields: Changes) =>
      table.send({ type: "set-options", options: { ...options, ...fields } });
    if (!(await set(changes)) || (await table.send({ type: "start" }))) return;
    // A fixed deal is the one that has just been played.
    await set({ deal: options.sealed_hands ? deal : null });
  }

  function start(changes?: Changes) {
    if (busy) return;
    const starting = changes ? startWith(changes) : table.send({ type: "start" });
    run(() => starting);
    return starting;
  }

  function next() {
    if (series) return { words: seriesGoesOn(series), start: () => start() };
    if (!options.sealed_hands) return undefined;
    return { words: words.newDeal, start: () => start({ sealed_hands: null }) };
  }

  const sameSize = table.room.seats.length === view.hands.length;
  const worthAnotherGo = !series && sameSize && (view.phase === "lost" || options.to_beat);
  return (
    <>
      {table.isHost && offer && <Offers offer={offer} take={start} />}
      {table.isHost && worthAnotherGo && (
        <Button kind="teal" onClick={() => start({ deal })}>
          {words.sameDeal}
        </Button>
      )}
      <AfterGameActions table={table} next={next()} />
    </>
  );
}

function Offers({ offer, take }: { offer: Offer; take: (changes: Changes) => unknown }) {
  const { series: words, fringers } = text();
  const { step, time_rings, tight } = offer;
  const tile = (label: string, picture: VNode, changes: Changes) => (
    <Button onClick={() => take(changes)}>
      {picture}
      {label}
    </Button>
  );
  return (
    <fieldset class="offers">
      <legend>{words.result.harder}</legend>
      {step &&
        tile(
          words.step(fringers.options.levels[step[0]], words.cards[step[1]]),
          <StepPicture colour={step[1]} />,
          { level: step[0], colour: step[1] },
        )}
      {time_rings && tile(words.tags.timeRings(time_rings), <TimeRingPicture />, { time_rings })}
      {tight && tile(words.tags.tight, <TimerPicture timer="tight" />, { timer: "tight" })}
    </fieldset>
  );
}
