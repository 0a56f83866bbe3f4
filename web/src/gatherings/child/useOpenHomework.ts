import { useEffect } from "preact/hooks";
import { dropQuery, goTo, query } from "../../browser/address";
import { loadFromTab, saveInTab } from "../../browser/tab";
import type { Gathering } from "../Gathering";

const HOMEWORK = "homework";

/** The open homework's number is in the address, so that a reload keeps it and Back closes it. */
export function useOpenHomework({ code, view }: Gathering) {
  const activity = view.activity && `${code}/${view.activity.number}`;
  // An activity that has begun since it was opened comes first.
  const isOvertaken = !!activity && activity !== loadFromTab(HOMEWORK);
  const inAddress = Number(query.value.get(HOMEWORK));
  const interrupt = () => dropQuery(HOMEWORK);
  useEffect(() => {
    if (isOvertaken) interrupt();
  }, [isOvertaken, inAddress]);
  function open(set: number) {
    saveInTab(HOMEWORK, activity);
    goTo(`g/${code}?${HOMEWORK}=${set}`);
  }
  const close = () => goTo(`g/${code}`);
  return { opened: isOvertaken ? undefined : inAddress, open, close, interrupt };
}
