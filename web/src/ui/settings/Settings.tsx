import { useState } from "preact/hooks";
import { settings } from "../../browser/settings";
import { LANGUAGES, type Language, language, loadLanguage, text } from "../../locales";
import { Button } from "../controls/Button";
import { Choice, Toggle } from "../controls/fields";
import { reload } from "../controls/ReloadButton";
import { Sheet } from "../overlays/Sheet";
import { ProgressControls } from "./ProgressControls";

async function switchLanguage(wanted: Language) {
  settings.change({ language: wanted });
  await loadLanguage();
  // A browser never fetches a failed script again without a reload.
  if (settings.peek().language === wanted && language() !== wanted) reload();
}

export function SoundToggle() {
  return (
    <Toggle
      label={text().settings.sound}
      value={!settings.value.muted}
      onChange={(sound) => settings.change({ muted: !sound })}
    />
  );
}

export function SettingsFields() {
  const words = text().settings;
  return (
    <>
      <Choice
        label={words.language}
        choices={LANGUAGES}
        value={language()}
        onChange={switchLanguage}
      />
      <SoundToggle />
      <Toggle
        label={words.leftHanded}
        value={settings.value.leftHanded}
        onChange={(leftHanded) => settings.change({ leftHanded })}
      />
    </>
  );
}

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  const { title } = text().settings;
  return (
    <>
      <Button icon="sliders" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <SettingsFields />
          <ProgressControls />
        </Sheet>
      )}
    </>
  );
}
