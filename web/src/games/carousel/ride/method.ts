import { t } from "../../../locales";
import type { GoldCount, MethodHint } from "../../../net/protocol.gen";

/** How to find the hidden star, without any result. */
export function methodWords(count: Pick<MethodHint, "rings" | "positions" | "first">): string {
  const { rings, positions, first } = count;
  if (rings <= positions) return t("carousel.working.methodAtEnd", { rings, first });
  const last = ((first + positions - 2) % positions) + 1;
  return t("carousel.working.method", { rings, positions, last });
}

/** The division that finds the star, with the remainder counted out. */
export function divisionWords(count: GoldCount, positions: number): string {
  const { first, remainder } = count;
  const counted = Array.from(
    { length: remainder },
    (_, step) => ((first + step - 1) % positions) + 1,
  );
  return t("carousel.working.division", {
    ...count,
    positions,
    isWhole: remainder === 0,
    counted: counted.join(", "),
  });
}
