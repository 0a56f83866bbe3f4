import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { isolate } from "../../locales/format";
import { MAX_GATHERING_NAME_LENGTH } from "../../net/constants.gen";
import { Name } from "../../ui/display/Name";
import { type Column, readRoster } from "./roster";
import "../gatherings.css";

export interface Pasted {
  text: string;
  /** Where the teacher has overruled the guess. */
  column?: Column;
}

export const NO_ROSTER: Pasted = { text: "" };

export function rosterProblem(names: readonly string[], room: number): string | null {
  const long = names.find((name) => [...name].length > MAX_GATHERING_NAME_LENGTH);
  if (long)
    return t("gathering.roster.tooLong", { start: isolate([...long].slice(0, 20).join("")) });
  return names.length > room ? t("gathering.roster.tooMany", { names: names.length, room }) : null;
}

interface Props {
  label: string;
  pasted: Pasted;
  problem: string | null;
  onChange: (pasted: Pasted) => void;
  /** In place of the plain list of names. */
  children?: ComponentChildren;
}

/** Shows at once which names it has found. Only those leave the browser. */
export function RosterField({ label, pasted, problem, onChange, children }: Props) {
  const { names, column, columns } = readRoster(pasted.text, pasted.column);
  const isEmpty = pasted.text.trim() === "";
  return (
    <div class="stack roster">
      <label>
        {label}
        <textarea
          rows={3}
          dir="auto"
          value={pasted.text}
          onInput={(event) => onChange({ text: event.currentTarget.value })}
          autocomplete="off"
          spellcheck={false}
        />
      </label>
      {columns.length > 1 && (
        <label>
          {t("gathering.roster.where")}
          <select
            value={column}
            onChange={({ currentTarget: { value } }) =>
              onChange({ ...pasted, column: value === "all" ? value : Number(value) })
            }
          >
            {columns.map(({ index, sample }) => (
              <option key={index} value={index}>
                {t("gathering.roster.column", { number: index + 1, sample: isolate(sample) })}
              </option>
            ))}
            <option value="all">{t("gathering.roster.everyCell")}</option>
          </select>
        </label>
      )}
      <p class={problem ? "roster-problem" : "small-print"} role="status">
        {problem ??
          (isEmpty
            ? t("gathering.roster.help")
            : t("gathering.roster.found", { names: names.length }))}
      </p>
      {names.length > 0 &&
        (children ?? (
          <ul class="name-chips">
            {names.map((name, index) => (
              <li key={index}>
                <Name>{name}</Name>
              </li>
            ))}
          </ul>
        ))}
    </div>
  );
}
