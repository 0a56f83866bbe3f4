import type { ComponentChildren } from "preact";
import { text } from "../locales";
import { Masthead } from "./Masthead";

export interface Trouble {
  words: string;
  /** The server's own account, which is in English. */
  detail?: string;
}

export function TroubleNote({ words, detail }: Trouble) {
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

interface WaitingProps {
  title: string;
  trouble: Trouble | null;
  /** The ways out of the trouble. */
  children: ComponentChildren;
}

/** A page whose matter has not come yet, or cannot come. */
export function Waiting({ title, trouble, children }: WaitingProps) {
  return (
    <div class="page">
      <Masthead title={title} back="" />
      <main class="panel stack narrow">
        {trouble ? <TroubleNote {...trouble} /> : <p role="status">{text().puzzle.loading}</p>}
        {trouble && children}
      </main>
    </div>
  );
}
