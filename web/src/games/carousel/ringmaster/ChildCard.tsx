import { numbered, t } from "../../../locales";
import { MAX_NAME_LENGTH } from "../../../net/constants.gen";
import { Picture } from "../../../ui/art/Picture";
import { CHILDREN, childOf } from "../art/children";
import { RiderPicture } from "../art/RiderPicture";
import { changeOptions, changePlan, plan } from "./plan";

function withPart<T>([first, second]: [T, T], player: 0 | 1, part: T): [T, T] {
  return player ? [first, part] : [part, second];
}

/** One child's name and rider. */
export function ChildCard({ player }: { player: 0 | 1 }) {
  const { names, options } = plan.value;
  const chosen = options.looks[player];
  return (
    <div class="child-card" style={{ "--rider": `var(--rider-${player})` }}>
      <RiderPicture person={childOf(chosen)} player={player} reaching />
      <input
        type="text"
        dir="auto"
        aria-label={t("carousel.ringmaster.nameOf", { child: player + 1 })}
        placeholder={t("carousel.ringmaster.yourName")}
        value={names[player]}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        onInput={({ currentTarget }) =>
          changePlan({ names: withPart(names, player, currentTarget.value) })
        }
      />
      <div role="radiogroup" aria-label={t("carousel.ringmaster.riderOf", { child: player + 1 })}>
        {CHILDREN.map(({ Head, skin }, look) => (
          <label key={look}>
            <input
              type="radio"
              name={`rider-${player}`}
              aria-label={numbered("carousel.ringmaster.looks")[look]}
              checked={look === chosen}
              onChange={() => changeOptions({ looks: withPart(options.looks, player, look) })}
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
