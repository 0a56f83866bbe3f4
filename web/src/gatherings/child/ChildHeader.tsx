import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Avatar } from "../../ui/art/Avatar";
import { Button } from "../../ui/controls/Button";
import { HomeLink } from "../../ui/controls/HomeLink";
import { Name } from "../../ui/display/Name";
import { Sheet } from "../../ui/overlays/Sheet";
import { SettingsFields } from "../../ui/settings/Settings";
import type { ChildProps } from "./ChildPage";
import { DeviceButtons } from "./DeviceButtons";
import { HomeworkButtons } from "./HomeworkButtons";

/** Whose turn it is. On a shared device a tap on the other name hands it over. */
export function ChildSwitch({ gathering, child, switchTo }: ChildProps) {
  const { members } = gathering.device;
  return (
    <div class="child-switch">
      {members.map((each) => {
        const label = (
          <>
            <Avatar index={each.id} />
            <Name>{each.name}</Name>
          </>
        );
        return members.length > 1 ? (
          <button
            key={each.id}
            type="button"
            aria-pressed={each === child}
            onClick={() => switchTo(each)}
          >
            {label}
          </button>
        ) : (
          <p key={each.id}>{label}</p>
        );
      })}
    </div>
  );
}

/** `children` go at its start. */
export function ChildHeader({ children, ...props }: ChildProps & { children?: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const openHomework = (set: number) => {
    setOpen(false);
    props.openHomework(set);
  };
  return (
    <header class="child-header">
      <h1 class="unseen">{props.gathering.title}</h1>
      {children}
      <ChildSwitch {...props} />
      <Button icon="menu" label={t("table.menu")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={props.gathering.title} onClose={() => setOpen(false)}>
          <HomeworkButtons {...props} openHomework={openHomework} />
          <DeviceButtons {...props} onChanged={() => setOpen(false)} />
          <SettingsFields />
          <HomeLink />
        </Sheet>
      )}
    </header>
  );
}
