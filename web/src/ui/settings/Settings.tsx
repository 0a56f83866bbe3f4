import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { currentPath } from "../../browser/address";
import type { Language } from "../../browser/languages";
import { settings } from "../../browser/settings";
import { servedBuild } from "../../browser/upgrade";
import { language, loadLanguage, t } from "../../locales";
import { Button } from "../controls/Button";
import { Toggle } from "../controls/fields";
import { notify } from "../overlays/Notices";
import { Sheet } from "../overlays/Sheet";
import { LanguageChoice } from "./LanguageChoice";
import { ProgressControls } from "./ProgressControls";

async function switchLanguage(wanted: Language) {
  const before = settings.peek().language;
  settings.change({ language: wanted });
  await loadLanguage().catch(() => {});
  const hasFailed = () => settings.peek().language === wanted && language() !== wanted;
  const isOnline = hasFailed() && (await servedBuild());
  if (!hasFailed()) return;
  // A browser never fetches a failed script again without a reload.
  if (isOnline) return location.reload();
  settings.change({ language: before });
  notify(t("settings.languageMissing"));
}

export function SoundToggle() {
  return (
    <Toggle
      label={t("settings.sound")}
      value={!settings.value.muted}
      onChange={(sound) => settings.change({ muted: !sound })}
    />
  );
}

export function SettingsFields() {
  const [coming, setComing] = useState<Language>();

  async function choose(wanted: Language) {
    setComing(wanted);
    await switchLanguage(wanted);
    setComing((latest) => (latest === wanted ? undefined : latest));
  }

  return (
    <>
      <LanguageChoice
        label={t("settings.language")}
        value={coming ?? language()}
        onChange={choose}
      />
      <SoundToggle />
      <Toggle
        label={t("settings.leftHanded")}
        value={settings.value.leftHanded}
        onChange={(leftHanded) => settings.change({ leftHanded })}
      />
    </>
  );
}

/** Outside the button, whose header is replaced when a loading page arrives. */
const isOpen = signal(false);

export function closeSettings(): void {
  isOpen.value = false;
}
currentPath.subscribe(closeSettings);

export function SettingsButton() {
  return (
    <Button icon="sliders" label={t("settings.title")} onClick={() => (isOpen.value = true)} />
  );
}

/** Rendered once, above every page. */
export function SettingsSheet() {
  if (!isOpen.value) return null;
  return (
    <Sheet title={t("settings.title")} onClose={closeSettings}>
      <SettingsFields />
      <ProgressControls />
    </Sheet>
  );
}
