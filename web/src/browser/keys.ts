/**
 * A key's name in lower case. A Latin layout such as Dvorak keeps its own letters. Under any other
 * script, a key counts as the Latin letter at the same position.
 */
export function keyName({ key, code }: KeyboardEvent): string {
  const isOtherScript = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const [, printed] = /^Key([A-Z])$/.exec(code) ?? [];
  return (isOtherScript && printed ? printed : key).toLowerCase();
}

/** Browsers click a focused button again and again while Enter is held. */
export function ignoreHeldEnter(): void {
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
