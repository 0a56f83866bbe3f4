import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "./browser/address";
import { Interlude } from "./Interlude";
import { text } from "./locales";

const SLOW_MS = 1500;

/** `fringers/pages/daily.tsx` is the page at `fringers/daily`, fetched when it is first opened. */
const PAGES = import.meta.glob<{ default: ComponentType<PageProps> }>("./*/pages/*.tsx");

export function LazyPage({ folder, name, ...props }: PageProps & { folder: string; name: string }) {
  const load = PAGES[`./${folder}/pages/${name}.tsx`];
  const [loaded, setLoaded] = useState<{ default: ComponentType<PageProps> } | "failed">();
  useEffect(() => void load?.().then(setLoaded, () => setLoaded("failed")), [load]);
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  const words = text().connection;
  if (!load) return <Interlude words={words.noSuchPage} />;
  if (loaded === "failed") return <Interlude words={words.unreachable} mayReload />;
  if (loaded) return <loaded.default {...props} />;
  return slow ? <Interlude words={text().puzzle.loading} /> : null;
}
