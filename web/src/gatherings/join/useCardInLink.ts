import { useEffect, useState } from "preact/hooks";
import { query, redirect } from "../../browser/address";
import { currentAddress } from "../../browser/tab";
import { refusalWords } from "../Gathering";
import type { GatheringClient } from "../GatheringClient";

export interface CardInLink {
  isPending: boolean;
  problem: string | null;
  dismiss: () => void;
}

/** The card in a link, or else the text as it is. */
export function cardIn(text: string): string {
  return /card=([^&\s]*)/i.exec(text)?.[1] ?? text;
}

/** Signs in with a personal link, and then takes its secret out of the address bar. */
export function useCardInLink(client: GatheringClient): CardInLink {
  const [problem, setProblem] = useState<string | null>(null);
  query.value; // Follows the address, since a link may change only the fragment.
  const { hash } = currentAddress();
  const card = cardIn(hash) === hash ? "" : cardIn(hash).slice(0, 40);
  const dismiss = () => {
    setProblem(null);
    redirect(`g/${client.code}`);
  };
  useEffect(() => {
    if (!card) return;
    setProblem(null);
    // A refused card stays in the address, so that a reload tries it again.
    client
      .send({ type: "show-card", card })
      .then((answer) => (answer.type === "refused" ? setProblem(refusalWords(answer)) : dismiss()));
  }, [client, card]);
  return { isPending: card !== "" && !problem, problem, dismiss };
}
