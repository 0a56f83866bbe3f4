import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { numbered } from "../../../locales";
import { useOptions } from "../../../table/lobby/useOptions";
import { Picture } from "../../../ui/art/Picture";
import { CHILDREN, childOf } from "../art/children";
import { RiderPicture } from "../art/RiderPicture";
import "./LookCard.css";

export interface LookChoice {
  player: 0 | 1;
  /** The name, or a field for it. */
  name: ComponentChildren;
  /** Of the looks, for a screen reader. */
  label: string;
  look: number;
  onChoose: (look: number) => unknown;
}

/** One person's name, and the looks that they choose from. */
export function LookCard({ player, name, label, look, onChoose }: LookChoice) {
  const group = useId();
  const [shown, change] = useOptions({ look }, async (wanted) => onChoose(wanted.look));
  return (
    <div class="look-card" style={{ "--rider": `var(--rider-${player})` }}>
      <RiderPicture person={childOf(shown.look)} player={player} reaching />
      {name}
      <div role="radiogroup" aria-label={label}>
        {CHILDREN.map(({ Head, skin }, look) => (
          <label key={look}>
            <input
              type="radio"
              name={group}
              aria-label={numbered("carousel.looks")[look]}
              checked={look === shown.look}
              onChange={() => change({ look })}
            />
            <Picture viewBox="-28 -32 56 56">
              <Head skin={skin} />
            </Picture>
          </label>
        ))}
      </div>
    </div>
  );
}
