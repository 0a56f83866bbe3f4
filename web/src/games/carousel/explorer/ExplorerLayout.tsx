import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import { Link } from "../../../ui/controls/Link";
import { LoadingPage, type Problem } from "../../../ui/page/LoadingPage";
import { PageHeader } from "../../../ui/page/PageHeader";
import { EXPLORER_PATH } from "./explorerLinks";
import { type Asked, NoAnswerPanel } from "./NoAnswer";

const SLOW_MS = 700;

interface LayoutProps {
  title: string;
  back?: string;
  class?: string;
  children: ComponentChildren;
}

export function ExplorerLayout({ title, back = "", class: name = "", children }: LayoutProps) {
  return (
    <div class={`page ${name}`}>
      <PageHeader title={title} back={back} />
      <main class="stack">{children}</main>
    </div>
  );
}

/** Shown while a ride is loading, or when it was refused. The delay avoids a flicker. */
export function NoRide({ asked, ...page }: Pick<LayoutProps, "title" | "back"> & { asked: Asked }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!slow && !asked.refusal) return null;
  return (
    <ExplorerLayout {...page}>
      <NoAnswerPanel asked={asked} />
    </ExplorerLayout>
  );
}

export function BadLinkPage({ title, problem }: { title: string; problem: Problem }) {
  return (
    <LoadingPage title={title} problem={problem}>
      <Link to={EXPLORER_PATH} class="button button-primary">
        {t("carousel.links.afresh")}
      </Link>
    </LoadingPage>
  );
}
