import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { isolate } from "../../locales/format";
import type { PersonalCard } from "../../net/protocol.gen";
import { Name } from "../../ui/display/Name";
import { leaderRequest, refusalWords } from "../Gathering";

const QUIET_ZONE = 4;

/** Everybody's cards, or one member's. A new `edition` fetches them again. */
export function useCards(code: string, member?: number, edition = 0) {
  const [state, setState] = useState<{ cards?: PersonalCard[]; problem?: string }>({});
  useEffect(() => {
    let isWanted = true;
    setState({});
    leaderRequest<PersonalCard[]>(
      `g/${code}/cards.json${member === undefined ? "" : `?member=${member}`}`,
      {
        explain: (refusal) => isWanted && setState({ problem: refusalWords(refusal) }),
      },
    ).then((cards) => isWanted && cards && setState({ cards }));
    return () => {
      isWanted = false;
    };
  }, [code, member, edition]);
  return state;
}

/** What signs one person in on any device: a code to scan, and the same as letters. */
export function Card({ code, card }: { code: string; card: PersonalCard }) {
  const side = card.qr.length + 2 * QUIET_ZONE;
  const dots = card.qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <figure class="personal-card">
      <svg
        role="img"
        aria-label={t("gathering.cards.qr", { name: isolate(card.name) })}
        viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      >
        <path d={dots.join("")} stroke="#000" shape-rendering="crispEdges" />
      </svg>
      <figcaption>
        <Name>{card.name}</Name>
        {card.gathering !== card.name && <Name class="card-class">{card.gathering}</Name>}
        <small>
          {t("gathering.cards.how", { address: card.link.replace(/^\w+:..|\/g\/.*/g, "") })}
        </small>
        <span>
          {t("join.code")} <b translate={false}>{code}</b>
        </span>
        <span>
          {t("gathering.cards.letters")}{" "}
          <b translate={false}>{card.card.replace(/(....)(?!$)/g, "$1 ")}</b>
        </span>
      </figcaption>
    </figure>
  );
}
