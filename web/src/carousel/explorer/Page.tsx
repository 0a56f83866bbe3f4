import type { ComponentChildren } from "preact";
import { exploreText } from "../../locales/explore";
import { Link } from "../../ui/Link";
import { Masthead } from "../../ui/Masthead";
import { type Trouble, Waiting } from "../../ui/Waiting";
import { EXPLORER } from "./paths";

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

export function BadLinkPage({ title, trouble }: { title: string; trouble: Trouble }) {
  return (
    <Waiting title={title} trouble={trouble}>
      <Link to={EXPLORER} class="button button-primary">
        {exploreText().links.afresh}
      </Link>
    </Waiting>
  );
}
