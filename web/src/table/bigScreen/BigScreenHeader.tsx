import { t } from "../../locales";
import { soundIsBlocked } from "../../sound";
import { Logo } from "../../ui/art/Logo";
import { Button } from "../../ui/controls/Button";
import { Name } from "../../ui/display/Name";
import { SettingsButton } from "../../ui/settings/Settings";

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

/** The big screen's top bar. It always shows the code, for latecomers. */
export function BigScreenHeader({ title, code }: { title: string; code: string }) {
  return (
    <header class="marquee">
      <Logo />
      <h1>
        <Name>{title}</Name>
      </h1>
      <p>{code}</p>
      {/* Any click lets the browser play sounds, so this one needs no handler. */}
      {soundIsBlocked.value && <Button kind="gold">{t("bigScreen.soundOn")}</Button>}
      {document.fullscreenEnabled && (
        <Button icon="expand" label={t("bigScreen.fullScreen")} onClick={toggleFullScreen} />
      )}
      <SettingsButton />
    </header>
  );
}
