import { useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import { study } from "../../../net/api";
import type { Prospects } from "../../../net/protocol.gen";
import { whileOnThisPage, whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import type { RideOptions } from "../ride/riders";
import type { FieldsProps } from "./RideOptionsForm";

const SETTLE_MS = 200;

/** All that decides who wins, as text that can be compared. */
function questionOf({ options, players }: Omit<FieldsProps, "change">): string {
  const { looks, pace, marker, hints, work_it_out, ...rules } = options;
  return JSON.stringify({ options: rules, players: Math.max(players, 1) });
}

function kindOf({ winnable, seatings }: Prospects) {
  return winnable === seatings ? "all" : winnable ? "some" : "none";
}

/** The solver's verdict on the set-up, fetched once the set-up has stopped changing. */
function useProspects(question: string) {
  const settled = useDelayed(question, SETTLE_MS);
  const { answer, refusal, fresh } = useStudy("carousel/prospects", JSON.parse(settled));
  if (!fresh || settled !== question) return { words: t("carousel.setup.thinking") };
  if (!answer) return { kind: "none", words: refusal && whyNoAnswer(refusal) };
  const kind = kindOf(answer);
  return { kind, words: t(`carousel.setup.prospects.${kind}`, { ...answer }) };
}

function changesBetween(before: RideOptions, after: RideOptions): string {
  const newRules =
    before.sportsmanship !== after.sportsmanship || before.rotations !== after.rotations;
  const newPlaces = String(before.places) !== String(after.places);
  return [
    t("carousel.setup.madeFair.size", { positions: after.positions, rings: after.rings }),
    newPlaces && t("carousel.setup.madeFair.places"),
    newRules && t("carousel.setup.madeFair.rules"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether a player can win the ride, and a button that makes it so. */
export function FairRide({ mayChange, ...fields }: FieldsProps & { mayChange: boolean }) {
  const { options, players } = fields;
  const [found, setFound] = useState<{ question: string; changes: string }>();
  const question = questionOf(fields);
  const { kind, words } = useProspects(question);
  const latest = useRef(fields);
  latest.current = fields;

  async function find() {
    const wanted = whileOnThisPage();
    const seed = Math.floor(Math.random() * 2 ** 31);
    const fair = await study("carousel/fair-ride", { ...JSON.parse(question), seed });
    if (!fair || wanted.aborted || questionOf(latest.current) !== question) return;
    const { positions, rings, places, sportsmanship, rotations } = fair as RideOptions;
    const changes = { positions, rings, places, sportsmanship, rotations };
    const after = { ...options, ...changes };
    setFound({
      question: questionOf({ options: after, players }),
      changes: changesBetween(options, after),
    });
    await latest.current.change(changes);
  }

  return (
    <div class="fair-ride" data-prospects={kind}>
      <p role="status">{words}</p>
      {mayChange && (
        <>
          <Button kind="gold" onClick={find}>
            {t("carousel.setup.fair")}
          </Button>
          <small role="status">
            {found?.question === question ? found.changes : t("carousel.setup.fairHelp")}
          </small>
        </>
      )}
    </div>
  );
}
