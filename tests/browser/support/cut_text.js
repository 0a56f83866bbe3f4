// Words that are cut off, stick out of their box, are broken in two or lie on other words.
async () => {
  await document.fonts.ready;
  const SLACK = 1.5;
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const isFinite = (motion) => motion.effect.getComputedTiming().endTime !== Infinity;
  for (const motion of document.getAnimations().filter(isFinite)) motion.finish();

  const boxOf = (element) => element.getBoundingClientRect();
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const outBy = (inner, outer) => ({
    x: Math.max(outer.left - inner.left, inner.right - outer.right),
    y: Math.max(outer.top - inner.top, inner.bottom - outer.bottom),
  });

  /** A box for each line, about as tall as its small letters and capitals. */
  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ x, y, width, height }) => new DOMRect(x, y + 0.2 * height, width, 0.6 * height));
  }

  function isChecked(element) {
    // A person's name is cut short on purpose.
    if (element.closest("bdi.name, .unseen, details:not([open]) > :not(summary), textarea")) return false;
    if (getComputedStyle(element).visibility !== "visible") return false;
    return around(element).every((each) => getComputedStyle(each).opacity !== "0");
  }

  function hasEdges(element, { display, borderLeftWidth, backgroundColor }) {
    const isDrawn = parseFloat(borderLeftWidth) > 0 || backgroundColor !== "rgba(0, 0, 0, 0)";
    return isDrawn && display !== "inline" && !element.matches("html, body, svg *:not(div)");
  }

  /** Goes outwards, until a box scrolls to show the line. */
  function faultOf(line, element) {
    const scrolls = { x: false, y: false };
    const sticksOut = (room, axis) => !scrolls[axis] && outBy(line, room)[axis] > SLACK;
    let isPinned = false;
    for (const holder of around(element).slice(0, -2)) {
      const [style, room] = [getComputedStyle(holder), boxOf(holder)];
      for (const [axis, overflow] of Object.entries({ x: style.overflowX, y: style.overflowY })) {
        // A sheet must not scroll sideways.
        scrolls[axis] ||= /auto|scroll/.test(overflow) && !(axis === "x" && holder === top);
        if (overflow !== "visible" && sticksOut(room, axis)) return "cut off";
        if (!isPinned && hasEdges(holder, style) && sticksOut(room, axis)) return "out of its box";
      }
      if (style.position === "fixed") break;
      // A tag may hang over the edge of what it is pinned to.
      isPinned ||= style.position === "absolute";
    }
    const page = new DOMRect(-scrollX, 0, document.documentElement.clientWidth, 0);
    return sticksOut(page, "x") && "off the screen";
  }

  /** Words may pass under a bar or a notice, or scroll out of sight. */
  function layerOf(element) {
    return around(element).find((each) => {
      const { position, overflow } = getComputedStyle(each);
      return /fixed|sticky|auto|scroll/.test(position + overflow);
    });
  }

  /** In a drawing, the smallest rectangle or circle under the middle of the words. */
  function shapeUnder(line, text) {
    const [x, y] = [line.x + line.width / 2, line.y + line.height / 2];
    return [...text.closest("svg").querySelectorAll("rect, circle")]
      .map(boxOf)
      .filter((box) => box.left < x && x < box.right && box.top < y && y < box.bottom)
      .filter((box) => box.height > line.height)
      .sort((one, other) => one.width - other.width)[0];
  }

  function isBroken(node) {
    const words = [...node.data.matchAll(/\p{L}{2,}/gu)];
    return words.some(({ 0: word, index }) => {
      const tops = linesOf(node, index, index + word.length).map(({ top }) => Math.round(top));
      return new Set(tops).size > 1;
    });
  }

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const [found, earlier] = [new Set(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    const lines = node.data.trim() ? linesOf(node) : [];
    if (!lines.length || !isChecked(element)) continue;
    const layer = layerOf(element);
    const place = element.closest("[class]")?.getAttribute("class");
    const note = (fault) => fault && found.add(`${fault}: “${node.data.trim()}” in .${place}`);
    if (lines.length > 1 && isBroken(node)) note("broken in two");
    for (const line of lines) {
      note(faultOf(line, element));
      const shape = element.matches("text") && /\p{L}{2}/u.test(node.data) && shapeUnder(line, element);
      if (shape && outBy(line, shape).x > 0) note("out of its shape");
      for (const [other, box] of earlier.filter((each) => each[2] === layer)) {
        const shared = (from, to) => Math.min(line[to], box[to]) - Math.max(line[from], box[from]);
        const overlap = Math.min(shared("left", "right"), shared("top", "bottom"));
        if (overlap > SLACK) note(`on “${other.data.trim()}”`);
      }
    }
    earlier.push(...lines.map((line) => [node, line, layer]));
  }
  return [...found];
}
