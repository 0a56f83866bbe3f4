/** Container units for iOS 15: sets the variables that compat/containerUnits.ts puts in their place. */

/** Each selector that makes a container, with its type. */
function containerRules(): [string, string][] {
  const within = (rule: CSSRule): CSSRule[] =>
    rule instanceof CSSMediaRule ? [...rule.cssRules] : [rule];
  return [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules].flatMap(within))
    .filter((rule) => rule instanceof CSSStyleRule)
    .map((rule): [string, string] => [
      rule.selectorText,
      rule.style.getPropertyValue("--container-type").trim(),
    ])
    .filter(([, type]) => type);
}

/** Sets the variables on the children: a container's own units come from its parent container. */
function measure(container: HTMLElement): void {
  const style = getComputedStyle(container);
  const px = (name: string) => Number.parseFloat(style.getPropertyValue(name)) || 0;
  const inside = (size: string, ...sides: string[]) =>
    sides.reduce(
      (rest, side) => rest - px(`padding-${side}`) - px(`border-${side}-width`),
      px(size),
    );
  const [width, height] = [inside("width", "left", "right"), inside("height", "top", "bottom")];
  const hasHeight = container.style.contain === "size";
  const sizes = { cqw: width, ...(hasHeight && { cqh: height, cqmin: Math.min(width, height) }) };
  for (const child of container.children) {
    for (const [unit, size] of Object.entries(sizes)) {
      (child as HTMLElement).style.setProperty(`--${unit}`, `${size / 100}px`);
    }
  }
}

export function measureContainers(root: HTMLElement): void {
  let [sheets, rules] = [0, [] as [string, string][]];
  let known = new Set<HTMLElement>();
  const resizes = new ResizeObserver((entries) => {
    for (const { target } of entries) measure(target as HTMLElement);
  });

  new MutationObserver((records) => {
    // A lazy page adds style sheets.
    if (sheets !== document.styleSheets.length) {
      [sheets, rules] = [document.styleSheets.length, containerRules()];
    }
    const before = known;
    known = new Set(root.querySelectorAll<HTMLElement>(rules.map(([each]) => each).join()));
    for (const gone of before) if (!known.has(gone)) resizes.unobserve(gone);
    const fresh = [...known].filter((container) => !before.has(container));
    for (const container of fresh) {
      const matching = rules.filter(([selector]) => container.matches(selector));
      if (matching.at(-1)?.[1] === "size") container.style.contain = "size";
      resizes.observe(container);
    }
    const changed = new Set<Node>([...fresh, ...records.map(({ target }) => target)]);
    for (const container of known) if (changed.has(container)) measure(container);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["class"] });
}
