import { useEffect, useState } from "preact/hooks";
import { study } from "./api";
import type { Refused, Studies } from "./protocol.gen";

interface Studied<Name extends keyof Studies> {
  /** The question that `answer` belongs to. Both stay until the next answer comes. */
  question?: Studies[Name]["question"];
  answer?: Studies[Name]["answer"];
  /** Why the server has refused. An unreachable server is no refusal: the request is retried. */
  refusal?: Refused;
  /** Whether the other fields belong to the current question. */
  fresh: boolean;
  askAgain: () => void;
}

/** Asks whenever the question changes. */
export function useStudy<Name extends keyof Studies>(
  name: Name,
  question: Studies[Name]["question"],
): Studied<Name> {
  const [tries, setTries] = useState(0);
  const key = JSON.stringify([question, tries]);
  const [last, setLast] = useState<Partial<Studied<Name>> & { key?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    const wanted = asking.signal;
    study(name, question, (refusal) => setLast({ key, refusal }), wanted).then(
      (answer) => !wanted.aborted && answer && setLast({ key, question, answer }),
    );
    return () => asking.abort();
  }, [key]);
  return { ...last, fresh: last.key === key, askAgain: () => setTries(tries + 1) };
}
