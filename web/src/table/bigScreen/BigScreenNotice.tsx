import type { ComponentChildren } from "preact";

/** News for the whole room. Unlike a sheet, it leaves the screen's own buttons in reach. */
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
