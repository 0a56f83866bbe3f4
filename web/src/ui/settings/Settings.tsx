import { useState } from "preact/hooks";
import { settings } from "../../browser/settings";
import { language, loadLanguage, t } from "../../locales";
import { LANGUAGES, type Language } from "../../locales/languages";
import { Button } from "../controls/Button";
import { Choice, Toggle } from "../controls/fields";
import { reload } from "../controls/ReloadButton";
import { Sheet } from "../overlays/Sheet";
import { ProgressControls } from "./ProgressControls";

async function switchLanguage(wanted: Language) {
  settings.change({ language: wanted });
  await loadLanguage().catch(() => {});
  // A browser never fetches a failed script again without a reload.
  if (settings.peek().language === wanted && language() !== wanted) reload();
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
  return (
    <>
      <Choice
        label={t("settings.language")}
        choices={LANGUAGES}
        value={language()}
        onChange={switchLanguage}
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

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="sliders" label={t("settings.title")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("settings.title")} onClose={() => setOpen(false)}>
          <SettingsFields />
          <ProgressControls />
        </Sheet>
      )}
    </>
  );
}
