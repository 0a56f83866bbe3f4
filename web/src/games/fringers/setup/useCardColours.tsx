import { useStudy } from "../../../net/useStudy";
import { AskAgain } from "./AskAgain";

/** The server's word on each card: its colour, null if it is no card, or nothing yet. */
export function useCardColours(cards: string[]) {
  const { question, answer, refusal, askAgain } = useStudy("fringers/cards", { cards });
  return {
    colours: new Map(question?.cards.map((card, index) => [card, answer?.colours[index]])),
    problem: refusal && <AskAgain refusal={refusal} askAgain={askAgain} />,
  };
}
