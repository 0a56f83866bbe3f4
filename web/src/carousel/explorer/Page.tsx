import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exploreText } from "../../locales/explore";
import { Link } from "../../ui/Link";
import { Masthead } from "../../ui/Masthead";
import { useDelayed } from "../../ui/useDelayed";
import { type Trouble, Waiting } from "../../ui/Waiting";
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

/** In the place of a ride that has not come yet. A quick one comes without a flicker. */
export function Pending(page: Pick<PageProps, "title" | "back">) {
  const [slow, setSlow] = useState(false);
  useEffect(() => setSlow(true), []);
  if (!useDelayed(slow, SLOW_MS)) return null;
  return (
    <Page {...page}>
      <p class="panel narrow" role="status">
        {exploreText().solving}
      </p>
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
