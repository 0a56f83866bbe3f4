import type { ComponentChildren } from "preact";
import { text } from "../../locales";
import { PageHeader } from "./PageHeader";

export interface Problem {
  words: string;
  /** The server's own account, which is in English. */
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
  /** The ways out of the trouble. */
  children: ComponentChildren;
}

/** A page whose matter has not come yet, or cannot come. */
export function LoadingPage({ title, problem, children }: LoadingPageProps) {
  return (
    <div class="page">
      <PageHeader title={title} back="" />
      <main class="panel stack narrow">
        {problem ? <ProblemNote {...problem} /> : <p role="status">{text().puzzle.loading}</p>}
        {problem && children}
      </main>
    </div>
  );
}
