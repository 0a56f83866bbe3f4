import type { ComponentChildren } from "preact";

/** A message on the big screen. Unlike a `Sheet`, it does not block the buttons behind it. */
export function BigScreenNotice({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}) {
  return (
    <div class="placard">
      <div class="panel stack" role="status">
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
