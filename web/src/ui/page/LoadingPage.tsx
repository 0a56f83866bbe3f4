import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { PageHeader } from "./PageHeader";

export interface Problem {
  words: string;
  /** The server's own message, in English. */
  detail?: string;
}

export function ProblemNote({ words, detail }: Problem) {
  return (
    <div role="alert">
      <p>
        <b>{words}</b>
      </p>
      {detail && (
        <p class="small-print" lang="en">
          {detail}
        </p>
      )}
    </div>
  );
}

interface LoadingPageProps {
  title: string;
  problem: Problem | null;
  /** Buttons that are shown with a problem. */
  children: ComponentChildren;
}

/** Shown while a page's data is loading, or when it has failed to load. */
export function LoadingPage({ title, problem, children }: LoadingPageProps) {
  return (
    <div class="page">
      <PageHeader title={title} back="" />
      <main class="panel stack narrow">
        {problem ? <ProblemNote {...problem} /> : <p role="status">{t("common.loading")}</p>}
        {problem && children}
      </main>
    </div>
  );
}
