import { t } from "../../../locales";
import type { MethodHint } from "../../../net/protocol.gen";

/** How to find the hidden star, without any result. */
export function methodWords(count: Pick<MethodHint, "rings" | "positions" | "first">): string {
  const { rings, positions, first } = count;
  if (rings <= positions) return t("carousel.working.methodAtEnd", { rings, first });
  const last = ((first + positions - 2) % positions) + 1;
  return t("carousel.working.method", { rings, positions, last });
}
