import type { CSSProperties } from "preact";

interface NameProps {
  children: string;
  class?: string;
  style?: CSSProperties;
  "aria-hidden"?: "true";
}

/** Somebody's name. Where it is cut short, the number that tells it from its twin stays. */
export function Name({ children, class: look = "", ...rest }: NameProps) {
  // Inside the marks of `isolate`, a right-to-left name would lose its beginning and not its end.
  const name = children.replace(/[\u2068\u2069]/g, "");
  const [, stem, number] = /^(.+)( \d\d?)$/.exec(name) ?? [];
  return (
    <bdi class={`name ${look}`} translate={false} {...rest}>
      {number ? (
        <span class="name-twin">
          <span>{stem}</span>
          {number}
        </span>
      ) : (
        name
      )}
    </bdi>
  );
}
