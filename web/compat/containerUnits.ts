import type { Plugin } from "postcss";

/**
 * iOS 15 has no container units. This makes each a variable, which src/browser/containers.ts sets
 * there. In every other browser the variable stays unset, and the unit counts.
 */
export const containerUnits: Plugin = {
  postcssPlugin: "container-units",
  Once(styles) {
    styles.walkDecls((each) => {
      if (each.prop === "container-type") each.cloneBefore({ prop: "--container-type" });
      each.value = each.value.replace(/(-?[\d.]+)(cqw|cqh|cqmin)\b/g, "calc($1 * var(--$2, 1$2))");
    });
  },
};
