import { goTo } from "../browser/address";
import { text } from "../locales";
import { Bunting } from "./art/Bunting";
import { Logo } from "./art/Logo";
import { Button } from "./Button";
import { PreferencesButton } from "./Preferences";
import "./Masthead.css";

/** `back` is the path of the page above this one, if there is to be a way there. */
export function Masthead({ title, back }: { title?: string; back?: string }) {
  return (
    <header class={title ? "masthead masthead-small" : "masthead"}>
      <Bunting class="masthead-bunting" />
      {back !== undefined && <Button icon="back" label={text().back} onClick={() => goTo(back)} />}
      <h1>
        <Logo />
        {title ?? text().appName}
      </h1>
      <PreferencesButton />
      {!title && <p>{text().tagline}</p>}
    </header>
  );
}
