import { HomeLink } from "../controls/HomeLink";
import { ReloadButton } from "../controls/ReloadButton";
import { PageHeader } from "./PageHeader";

/** Shown in place of a page: the reason, and a link home. */
export function ErrorPage({ words, mayReload }: { words: string; mayReload?: boolean }) {
  return (
    <div class="page">
      <PageHeader />
      <main class="panel stack narrow">
        <p role="alert">{words}</p>
        {mayReload && <ReloadButton />}
        <HomeLink />
      </main>
    </div>
  );
}
