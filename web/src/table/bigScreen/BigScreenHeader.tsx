import { text } from "../../locales";
import { soundIsBlocked } from "../../sound";
import { Logo } from "../../ui/art/Logo";
import { Button } from "../../ui/controls/Button";
import { SettingsButton } from "../../ui/settings/Settings";
import type { Table } from "../Table";

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

/** The big screen's top bar. It always shows the code, for latecomers. */
export function BigScreenHeader({ table }: { table: Table }) {
  const { games, join, screen } = text();
  return (
    <header class="marquee">
      <Logo />
      <h1>{games[table.room.game].title}</h1>
      <p>{join.title(table.client.code)}</p>
      {/* Any click lets the browser play sounds, so this one needs no handler. */}
      {soundIsBlocked.value && <Button kind="gold">{screen.soundOn}</Button>}
      {document.fullscreenEnabled && (
        <Button icon="expand" label={screen.fullScreen} onClick={toggleFullScreen} />
      )}
      <SettingsButton />
    </header>
  );
}
