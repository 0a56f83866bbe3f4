import { t } from "../../../locales";
import "./Letters.css";

/** A player's choices as beads: a full one for a take, a hollow one for a pass. */
export function Letters({ sequence }: { sequence: string }) {
  const letters = [...sequence] as ("T" | "P")[];
  const spoken = letters
    .map((letter) => (letter === "T" ? t("carousel.take") : t("carousel.pass")))
    .join(", ");
  return (
    <span class="letters" role="img" translate={false} aria-label={spoken}>
      {letters.map((letter, index) => (
        <b key={index} data-letter={letter}>
          {t(`carousel.explorer.letters.${letter}`)}
        </b>
      ))}
    </span>
  );
}
