import type { CSSProperties } from "preact";

interface NameProps {
  children: string;
  class?: string;
  style?: CSSProperties;
  "aria-hidden"?: "true";
}

/** A person's name. When it is truncated, the number or initial of a namesake stays visible. */
export function Name({ children, class: look = "", ...rest }: NameProps) {
  // Inside the marks of `isolate`, a right-to-left name would be truncated at its beginning.
  const name = children.replace(/[\u2068\u2069]/g, "");
  const [, stem, ending] = /^(.+)( \d\d?| \p{Lu}\.?)$/u.exec(name) ?? [];
  return (
    <bdi class={`name ${look}`} translate={false} {...rest}>
      {ending ? (
        <span class="name-twin">
          <span>{stem}</span>
          {ending}
        </span>
      ) : (
        name
      )}
    </bdi>
  );
}
