import type { VNode } from "preact";
import { text } from "../../locales";
import type { FringersView, Offer, SeriesView } from "../../net/protocol.gen";
import { AfterGameActions } from "../../table/actions";
import type { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { StepPicture, TimeRingPicture, TimerPicture } from "../setup/pictures";
import type { SetUp } from "../setup/setUp";
import "./WhatNext.css";

type Changes = Partial<SetUp>;

function seriesGoesOn({ outcome, rounds }: SeriesView): string {
  const words = text().series.result;
  if (outcome) return words.newSeries;
  return rounds.at(-1)?.won ? words.nextRound : words.tryAgain;
}

/** The ways on from a finished round. Each is one tap for the host. */
export function WhatNext({ table, view }: { table: Table; view: FringersView }) {
  const words = text().series.result;
  const options = table.room.options as SetUp;
  const { series, offer, deal } = view;

  async function start(changes?: Changes) {
    const wish = { type: "set-options", options: { ...options, ...changes } } as const;
    if (!changes || (await table.send(wish))) await table.send({ type: "start" });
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

function Offers({ offer, take }: { offer: Offer; take: (changes: Changes) => void }) {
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
