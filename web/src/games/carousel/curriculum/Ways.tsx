import { t } from "../../../locales";
import { TurnIcon } from "../counting/RingRows";

/** Each way as a row of rings taken and passed. */
export function Ways({ label, ways }: { label: string; ways: readonly string[] }) {
  if (ways.length === 0) return null;
  return (
    <ul class="path-ways" aria-label={label}>
      {ways.map((way) => (
        <li key={way}>
          {[...way].map((letter, index) => (
            <TurnIcon key={index} took={letter === "T"} />
          ))}
          <span class="unseen">
            {[...way]
              .map((letter) => (letter === "T" ? t("carousel.take") : t("carousel.pass")))
              .join(", ")}
          </span>
        </li>
      ))}
    </ul>
  );
}
