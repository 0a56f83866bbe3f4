import { useState } from "preact/hooks";
import { t } from "../../locales";
import { MAX_MEMBERS } from "../../net/constants.gen";
import { Button } from "../../ui/controls/Button";
import { Name } from "../../ui/display/Name";
import { NO_ROSTER, type Pasted, RosterField, rosterProblem } from "../start/RosterField";
import { readRoster } from "../start/roster";
import type { BoardProps } from "./BoardPage";
import { newcomers } from "./newcomers";

/** Each name has a tick, since only the teacher can tell a namesake from a child who is there. */
export function AddNames({ gathering, board, onAdded }: BoardProps & { onAdded: () => void }) {
  const [pasted, setPasted] = useState(NO_ROSTER);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const { names } = readRoster(pasted.text, pasted.column);
  const isNew = newcomers(
    names,
    board.children.map(({ name }) => name),
  );
  const found = names.map((name, index) => ({
    name,
    index,
    ticked: ticks[index] ?? !!isNew[index],
  }));
  const known = found.filter(({ index }) => !isNew[index]);
  const chosen = found.filter(({ ticked }) => ticked).map(({ name }) => name);
  const problem = rosterProblem(chosen, MAX_MEMBERS - board.children.length);

  function paste(next: Pasted) {
    setPasted(next);
    setTicks({});
  }

  const list = (entries: typeof found) => (
    <ul class="name-chips">
      {entries.map(({ name, index, ticked }) => (
        <li key={index}>
          <label>
            <input
              type="checkbox"
              checked={ticked}
              onChange={() => setTicks({ ...ticks, [index]: !ticked })}
            />
            <Name>{name}</Name>
          </label>
        </li>
      ))}
    </ul>
  );

  return (
    <>
      <RosterField
        label={t("gathering.roster.moreLabel")}
        pasted={pasted}
        problem={problem}
        onChange={paste}
      >
        {list(found.filter(({ index }) => isNew[index]))}
        {known.length > 0 && (
          <>
            <p class="small-print">{t("gathering.roster.known")}</p>
            {list(known)}
          </>
        )}
      </RosterField>
      <Button
        kind="primary"
        disabled={chosen.length === 0 || problem !== null}
        onClick={async () =>
          (await gathering.send({ type: "add-names", names: chosen })) && onAdded()
        }
      >
        {t("gathering.roster.addThese", { names: chosen.length })}
      </Button>
    </>
  );
}
