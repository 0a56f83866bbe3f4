import { text } from "../locales";
import { Bunting } from "./art/Bunting";
import { Logo } from "./art/Logo";
import "./Masthead.css";

export function Masthead({ title }: { title?: string }) {
  return (
    <header class={title ? "masthead masthead-small" : "masthead"}>
      <Bunting class="masthead-bunting" />
      <h1>
        <Logo />
        {title ?? text().appName}
      </h1>
      {!title && <p>{text().tagline}</p>}
    </header>
  );
}
