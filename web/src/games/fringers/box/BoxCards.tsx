import { useState } from "preact/hooks";
import { t } from "../../../locales";
import type { BoxCard, CardView } from "../../../net/protocol.gen";
import { Card } from "../art/Card";
import { FINGERS } from "../art/geometry";
import { seatColour } from "../art/seats";
import { describeCrossedFinger, fingerName, stackValues } from "../handWords";

function describe({ stacks, crossed, tower }: CardView): string {
  const holds = (finger: string, stack?: string) =>
    t("fringers.finger", { finger, ...stackValues(stack) });
  const parts = FINGERS.flatMap((finger) => {
    if (crossed.includes(finger)) return describeCrossedFinger(finger);
    return tower ? [] : holds(fingerName(finger), stacks[finger - 1]);
  });
  return (tower ? [holds(t("fringers.box.tower"), tower), ...parts] : parts).join(". ");
}

/** A tap turns the card round, for somebody across the table. */
function DealtCard({
  card,
  player,
  faceDown,
}: {
  card: BoxCard;
  player?: number;
  faceDown: boolean;
}) {
  const [turned, setTurned] = useState(false);
  const { face, colour } = card;
  const name = t("fringers.box.card", { shared: !player, player: player ?? 0 });
  return (
    <div class="box-card">
      <button
        type="button"
        aria-label={faceDown ? name : `${name}. ${describe(face)}`}
        aria-pressed={turned}
        onClick={() => setTurned(!turned)}
      >
        {player && <b style={{ "--seat": seatColour(player) }}>{player}</b>}
        <span key={faceDown} class={faceDown ? undefined : "card-flip"}>
          <Card {...face} tower={face.tower ?? undefined} colour={colour} faceDown={faceDown} />
        </span>
      </button>
    </div>
  );
}

export function BoxCards({ cards, faceDown }: { cards: readonly BoxCard[]; faceDown: boolean }) {
  const { length } = cards;
  const columns = {
    "--upright": length > 4 ? 2 : 1,
    "--sideways": Math.min(3, Math.ceil(Math.sqrt(length))),
  };
  return (
    <div class="box-cards" style={columns}>
      {cards.map((card, index) => (
        <DealtCard
          key={index}
          card={card}
          player={length > 1 ? index + 1 : undefined}
          faceDown={faceDown}
        />
      ))}
    </div>
  );
}
