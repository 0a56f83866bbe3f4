import type { ComponentChild } from "preact";

/** Draws each `<tag>words</tag>` of a message by that tag's function. Not for typed names. */
export function withTags(
  message: string,
  tags: Record<string, (words: string) => ComponentChild>,
): ComponentChild[] {
  return message.split(/(<\w+>.*?<\/\w+>)/).map((part) => {
    const [, tag = "", words = ""] = /^<(\w+)>(.*)<\/\1>$/.exec(part) ?? [];
    return tags[tag]?.(words) ?? part;
  });
}
