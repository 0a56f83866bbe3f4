import { useStudy } from "../../../net/useStudy";
import { AskAgain } from "./AskAgain";

/** Each card's colour from the server: null for an invalid card, and undefined while loading. */
export function useCardColours(cards: string[]) {
  const { question, answer, refusal, askAgain } = useStudy("fringers/cards", { cards });
  return {
    colours: new Map(question?.cards.map((card, index) => [card, answer?.colours[index]])),
    problem: refusal && <AskAgain refusal={refusal} askAgain={askAgain} />,
  };
}
