import { t } from "../../../locales";
import type { FringersView, HarderRoundOffer, SeriesView } from "../../../net/protocol.gen";
import { AfterGameActions } from "../../../table/play/actions";
import { isMissing, type Table } from "../../../table/Table";
import { Button } from "../../../ui/controls/Button";
import { useBusy } from "../../../ui/input/useBusy";
import { notify } from "../../../ui/overlays/Notices";
import { stepWords } from "../series/stepWords";
import { StepPicture } from "../setup/optionPictures";
import type { SetUp } from "../setup/optionTags";
import "./WhatNext.css";

type Changes = Partial<SetUp>;

function seriesGoesOn({ outcome, rounds }: SeriesView): string {
  if (outcome) return t("fringers.series.result.newSeries");
  return rounds.at(-1)?.won
    ? t("fringers.series.result.nextRound")
    : t("fringers.series.result.tryAgain");
}

/** The host's one-tap choices after a round. */
export function WhatNext({ table, view }: { table: Table; view: FringersView }) {
  const options = table.room.options as SetUp;
  const { series, offer, deal } = view;
  const [busy, run] = useBusy();

  /** Leaves the options unchanged if the table cannot start, or restores them if it fails. */
  async function startWith(changes: Changes) {
    if (table.seated.length < table.room.min_seats) return notify(t("refusals.too-few-players"));
    if (table.seated.some(isMissing)) return notify(t("refusals.players-away"));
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
    const tension = offer?.tension;
    if (tension && tension !== "box") {
      return { words: t(`fringers.ending.tighter.${tension}`), start: () => start({ tension }) };
    }
    if (!options.sealed_hands) return undefined;
    return {
      words: t("fringers.series.result.newDeal"),
      start: () => start({ sealed_hands: null }),
    };
  }

  if (table.stage) return <AfterGameActions table={table} />;
  const sameSize = table.room.seats.length === view.hands.length;
  const worthAnotherGo = !series && sameSize && (view.phase === "lost" || options.to_beat);
  return (
    <>
      {table.isHost && offer && <Offers offer={offer} take={start} />}
      {table.isHost && worthAnotherGo && (
        <Button kind="teal" onClick={() => start({ deal })}>
          {t("fringers.series.result.sameDeal")}
        </Button>
      )}
      <AfterGameActions table={table} next={next()} />
    </>
  );
}

/** What else the host may want, where the main button tightens the sand. */
function Offers({
  offer,
  take,
}: {
  offer: HarderRoundOffer;
  take: (changes?: Changes) => unknown;
}) {
  const { step, tension } = offer;
  return (
    <div class="offers">
      {tension && <Button onClick={() => take()}>{t("table.again")}</Button>}
      {step && (
        <Button onClick={() => take({ level: step[0], colour: step[1] })}>
          <StepPicture colour={step[1]} />
          {stepWords(...step)}
        </Button>
      )}
    </div>
  );
}
