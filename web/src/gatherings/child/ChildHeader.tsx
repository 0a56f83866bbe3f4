import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { HomeLink } from "../../ui/controls/HomeLink";
import { Name } from "../../ui/display/Name";
import { Sheet } from "../../ui/overlays/Sheet";
import { SettingsFields } from "../../ui/settings/Settings";
import type { ChildProps } from "./ChildPage";
import { DeviceButtons } from "./DeviceButtons";
import { HomeworkButtons } from "./HomeworkButtons";

/** Whose turn it is. On a shared device a tap on the other name hands it over. */
export function ChildSwitch({ gathering, classwork, child, switchTo }: ChildProps) {
  const { members } = gathering.device;
  return (
    <div class="child-switch">
      {members.map((each) => {
        const label = (
          <>
            <classwork.Portrait look={each.look ?? 0} />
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

export function LookChoice({ gathering, classwork, child }: ChildProps) {
  return (
    <classwork.LookPicker
      key={child.id}
      name={child.name}
      look={child.look ?? 0}
      onChoose={(look) => gathering.send({ type: "choose-look", member: child.id, look })}
    />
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
          <LookChoice {...props} />
          <DeviceButtons {...props} onChanged={() => setOpen(false)} />
          <SettingsFields />
          <HomeLink />
        </Sheet>
      )}
    </header>
  );
}
