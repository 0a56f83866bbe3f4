import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "./locales";
import { HomeLink } from "./table/actions";
import { Button } from "./ui/Button";
import { Masthead } from "./ui/Masthead";

/** Below a table: its code, and for a replay the number of the game. */
export interface PageProps {
  code: string;
  number: number;
}

/** `fringers/pages/daily.tsx` is the page at `fringers/daily`, fetched when it is first opened. */
const PAGES = import.meta.glob<{ default: ComponentType<PageProps> }>("./*/pages/*.tsx");

export function LazyPage({ folder, name, ...props }: PageProps & { folder: string; name: string }) {
  const load = PAGES[`./${folder}/pages/${name}.tsx`];
  const [loaded, setLoaded] = useState<{ default: ComponentType<PageProps> } | "failed">();
  useEffect(() => void load?.().then(setLoaded, () => setLoaded("failed")), [load]);
  if (load && loaded !== "failed") return loaded ? <loaded.default {...props} /> : null;
  const words = text().connection;
  return (
    <div class="page">
      <Masthead />
      <main class="panel stack narrow">
        <p role="alert">{load ? words.unreachable : words.noSuchPage}</p>
        {load && <Button onClick={() => location.reload()}>{words.reload}</Button>}
        <HomeLink />
      </main>
    </div>
  );
}
