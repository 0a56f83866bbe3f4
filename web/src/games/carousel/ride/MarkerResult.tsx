import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import type { GoldCount, Guess, WorkingView } from "../../../net/protocol.gen";
import { Icon } from "../../../ui/display/Icon";
import { Sheet } from "../../../ui/overlays/Sheet";
import { PennantIcon } from "../art/PennantIcon";
import { CountFigure } from "../review/CountFigure";
import { divisionWords } from "./method";
import { nameOrYou, type RideProps, seatingOf, showsMistakes } from "./riders";
import "./markers.css";

type Props = RideProps & { working: WorkingView };

function isRight({ position, count }: Guess): boolean {
  return position === count.lands;
}

interface RowProps extends RideProps {
  icon: ComponentChildren;
  title: string;
  count: GoldCount;
  /** Said after the division. */
  note?: string;
  /** The counts in pictures, which a tap opens. */
  children: ComponentChildren;
}

function Row({ table, view, icon, title, count, note, children }: RowProps) {
  const [isOpen, setOpen] = useState(false);
  const words = (
    <>
      {icon}
      <span>
        <b>{title}</b>
        <small>
          {divisionWords(count, view.rings_held.length)} {note}
        </small>
      </span>
    </>
  );
  if (table.isBigScreen) return <p class="marker-result">{words}</p>;
  return (
    <>
      <button type="button" class="marker-result" onClick={() => setOpen(true)}>
        {words}
        <Icon name="forward" />
      </button>
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must scroll the sheet */}
          <div class="stack" tabIndex={0}>
            {children}
          </div>
        </Sheet>
      )}
    </>
  );
}

/** After Work it out: each player's markers beside the truth, or else just the truth. */
export default function MarkerResult({ working, ...ride }: Props) {
  const { table, view } = ride;
  const ridden = seatingOf(ride);
  const isOfInterest = (seat: number) =>
    table.mySeats.length > 0 ? table.mySeats.includes(seat) : showsMistakes(ride);
  const rows = view.places.flatMap((place, player) => {
    const guesses = working.guesses.filter(({ seat }) => seat === player + 1 && isOfInterest(seat));
    const telling = guesses.find((guess) => !isRight(guess)) ?? guesses[0];
    if (!telling) return [];
    const score = { right: guesses.filter(isRight).length, tries: guesses.length };
    const notes = [
      t("carousel.working.compared", {
        rotation: telling.rotation,
        star: telling.count.lands,
        position: telling.position,
      }),
      working.asked_star.includes(player + 1) && t("carousel.working.withHelp"),
    ];
    return (
      <Row
        key={place}
        {...ride}
        icon={<PennantIcon player={player} />}
        title={t("carousel.working.score", { ...addressee(nameOrYou(ride, place)), ...score })}
        count={telling.count}
        note={notes.filter(Boolean).join(" ")}
      >
        {guesses.map((guess) => (
          <CountFigure
            key={guess.turn}
            ridden={ridden}
            count={guess.count}
            good={isRight(guess)}
            title={t("carousel.working.guess", {
              rotation: guess.rotation,
              position: guess.position,
            })}
          />
        ))}
      </Row>
    );
  });
  if (rows.length > 0 || !working.start) return <>{rows}</>;
  return (
    <Row
      {...ride}
      icon={<Icon name="star" />}
      title={t("carousel.working.began", { position: working.start.lands })}
      count={working.start}
    >
      <CountFigure ridden={ridden} count={working.start} title={t("carousel.count.atStart")} />
    </Row>
  );
}
