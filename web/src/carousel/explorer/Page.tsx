import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exploreText } from "../../locales/explore";
import { Link } from "../../ui/Link";
import { Masthead } from "../../ui/Masthead";
import { type Trouble, Waiting } from "../../ui/Waiting";
import { type Asked, NoAnswer } from "./NoAnswer";
import { EXPLORER } from "./paths";

const SLOW_MS = 700;

interface PageProps {
  title: string;
  back?: string;
  class?: string;
  children: ComponentChildren;
}

export function Page({ title, back = "", class: name = "", children }: PageProps) {
  return (
    <div class={`page ${name}`}>
      <Masthead title={title} back={back} />
      <main class="stack">{children}</main>
    </div>
  );
}

/** In the place of a ride that has not come yet, or cannot. A quick one comes without a flicker. */
export function NoRide({ asked, ...page }: Pick<PageProps, "title" | "back"> & { asked: Asked }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!slow && !asked.refusal) return null;
  return (
    <Page {...page}>
      <div class="panel stack narrow">
        <NoAnswer asked={asked} />
      </div>
    </Page>
  );
}

export function BadLinkPage({ title, trouble }: { title: string; trouble: Trouble }) {
  return (
    <Waiting title={title} trouble={trouble}>
      <Link to={EXPLORER} class="button button-primary">
        {exploreText().links.afresh}
      </Link>
    </Waiting>
  );
}
