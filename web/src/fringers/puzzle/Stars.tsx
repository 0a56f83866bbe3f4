import { text } from "../../locales";
import type { Score } from "./Puzzle";
import "./Stars.css";

export const MOST_STARS = 3;
const NEAR_PAR = 1.4;

export function starsFor({ moves, par }: Score): number {
  return moves <= par ? 3 : moves <= par * NEAR_PAR ? 2 : 1;
}

export function Stars({ score }: { score: Score }) {
  const won = starsFor(score);
  return (
    <div class="stars" role="img" aria-label={text().puzzle.stars(won)}>
      {Array.from({ length: MOST_STARS }, (_, place) => (
        <svg
          key={place}
          aria-hidden="true"
          class={place < won ? "star-won" : undefined}
          style={{ "--place": place }}
          viewBox="0 0 24 24"
        >
          <path d="M12 2l3.2 6.3 6.8 1.1-4.9 5 1.1 7L12 18.2l-6.2 3.2 1.1-7L2 9.4l6.8-1.1z" />
        </svg>
      ))}
    </div>
  );
}
