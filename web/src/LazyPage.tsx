import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "./browser/address";
import { note, recall } from "./browser/tab";
import { withoutTrailingPunctuation } from "./browser/typed";
import { Interlude } from "./Interlude";
import { text } from "./locales";
import { request, whileOnThisPage } from "./net/request";

const SLOW_MS = 1500;

/** `fringers/pages/daily.tsx` is the page at `fringers/daily`, fetched when it is first opened. */
const PAGES = import.meta.glob<{ default: ComponentType<PageProps> }>("./*/pages/*.tsx");

const RELOADED = "reloaded for a script";

/** A browser never asks twice for a script that has failed, so only a reload can fetch it. */
async function fetchPage<Page>(load: () => Promise<Page>): Promise<Page | "failed" | undefined> {
  const wanted = whileOnThisPage();
  const page = await load().catch(() => null);
  if (!page && recall(RELOADED)) return "failed";
  if (page) note(RELOADED, undefined);
  else if ((await request("healthz")) && !wanted.aborted) {
    note(RELOADED, true);
    location.reload();
  }
  return page ?? undefined;
}

export function LazyPage({ folder, name, ...props }: PageProps & { folder: string; name: string }) {
  const load = PAGES[`./${folder}/pages/${withoutTrailingPunctuation(name)}.tsx`];
  const [loaded, setLoaded] = useState<{ default: ComponentType<PageProps> } | "failed">();
  useEffect(() => void (load && fetchPage(load).then(setLoaded)), [load]);
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  const words = text().connection;
  if (!load) return <Interlude words={words.noSuchPage} />;
  if (loaded === "failed") return <Interlude words={words.incomplete} mayReload />;
  if (loaded) return <loaded.default {...props} />;
  return slow ? <Interlude words={text().puzzle.loading} /> : null;
}
