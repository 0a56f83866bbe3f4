import { goTo } from "../../browser/address";
import { t } from "../../locales";
import { Bunting } from "../art/Bunting";
import { Logo } from "../art/Logo";
import { Button } from "../controls/Button";
import { SettingsButton } from "../settings/Settings";
import "./PageHeader.css";

/** `back` is the path that the back button leads to. Without it there is no button. */
export function PageHeader({ title, back }: { title?: string; back?: string }) {
  return (
    <header class={title ? "masthead masthead-small" : "masthead"}>
      <Bunting class="masthead-bunting" />
      {back !== undefined && (
        <Button icon="back" label={t("common.back")} onClick={() => goTo(back)} />
      )}
      <h1>
        <Logo />
        {title ?? t("common.appName")}
      </h1>
      <SettingsButton />
      {!title && <p>{t("common.tagline")}</p>}
    </header>
  );
}
