import { t } from "../../locales";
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
  return (
    <header class="marquee">
      <Logo />
      <h1>{t(`${table.room.game}.about.title`)}</h1>
      <p>{t("join.title", { code: table.client.code })}</p>
      {/* Any click lets the browser play sounds, so this one needs no handler. */}
      {soundIsBlocked.value && <Button kind="gold">{t("bigScreen.soundOn")}</Button>}
      {document.fullscreenEnabled && (
        <Button icon="expand" label={t("bigScreen.fullScreen")} onClick={toggleFullScreen} />
      )}
      <SettingsButton />
    </header>
  );
}
