import { HomeLink } from "./table/actions";
import { Masthead } from "./ui/Masthead";
import { ReloadButton } from "./ui/ReloadButton";

/** In place of a page that cannot be shown: why, and the ways on. */
export function Interlude({ words, mayReload }: { words: string; mayReload?: boolean }) {
  return (
    <div class="page">
      <Masthead />
      <main class="panel stack narrow">
        <p role="alert">{words}</p>
        {mayReload && <ReloadButton />}
        <HomeLink />
      </main>
    </div>
  );
}
