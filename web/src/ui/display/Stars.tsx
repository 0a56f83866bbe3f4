import { t } from "../../locales";
import "./Stars.css";

export const MAX_STARS = 3;

/** For a result that is shared as text. */
export function starsAsText(won: number): string {
  return "★".repeat(won).padEnd(MAX_STARS, "☆");
}

export function Stars({ won }: { won: number }) {
  return (
    <div class="stars" role="img" aria-label={t("common.stars", { stars: won })}>
      {Array.from({ length: MAX_STARS }, (_, place) => (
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
