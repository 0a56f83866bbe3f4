import { t } from "../../locales";
import { Icon } from "../../ui/display/Icon";

interface Props {
  choices: readonly string[];
  counts: Readonly<Record<string, number>>;
  right: string | null;
}

/** How many have given each answer. */
export function Spread({ choices, counts, right }: Props) {
  const most = Math.max(1, ...Object.values(counts));
  return (
    <ol class="spread">
      {choices.map((choice) => {
        const children = counts[choice] ?? 0;
        const isRight = choice === right;
        return (
          <li key={choice} data-right={right === null ? undefined : isRight}>
            <span class="unseen">{t("gathering.question.bar", { choice, children, isRight })}</span>
            <span class="spread-bar" aria-hidden="true" style={{ "--share": children / most }}>
              {children}
            </span>
            <b aria-hidden="true">
              {choice}
              {isRight && <Icon name="check" />}
            </b>
          </li>
        );
      })}
    </ol>
  );
}
