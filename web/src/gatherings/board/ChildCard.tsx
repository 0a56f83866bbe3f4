import { t } from "../../locales";
import { isolate } from "../../locales/format";
import type { ChildRow } from "../../net/protocol.gen";
import { Icon, type IconName } from "../../ui/display/Icon";
import { Name } from "../../ui/display/Name";
import type { BoardProps } from "./BoardPage";
import { type Mark, mainMisconception, markOf } from "./marks";

const ICONS: Record<Mark, IconName | null> = {
  untried: null,
  trying: "minus",
  wrong: "close",
  "right-at-once": "check",
  "right-later": "replay",
};

export function MarkIcon({ mark }: { mark: Mark }) {
  const icon = ICONS[mark];
  return (
    <span class="mark" data-mark={mark} role="img" aria-label={t(`gathering.marks.${mark}`)}>
      {icon && <Icon name={icon} />}
    </span>
  );
}

export function presenceWords({ here, has_joined, stuck }: ChildRow): string {
  if (stuck) return t("gathering.presence.stuck");
  if (here) return t("gathering.presence.here");
  return has_joined ? t("gathering.presence.away") : t("gathering.presence.notJoined");
}

export function ChildCard({
  onOpen,
  ...props
}: BoardProps & { child: ChildRow; onOpen: () => void }) {
  const { child, board, classwork } = props;
  const { shown } = board;
  const misconception = mainMisconception(child.tries);
  const said = shown?.kind === "question" ? child.tries[0]?.said : undefined;
  return (
    <button
      type="button"
      class="child-card"
      data-here={child.here}
      data-stuck={child.stuck}
      onClick={onOpen}
    >
      <span class="child-name">
        <Name>{child.name}</Name>
        <small class={child.here && !child.stuck ? "unseen" : undefined}>
          {presenceWords(child)}
        </small>
      </span>
      {shown?.kind === "pairs" ? (
        <Riding {...props} />
      ) : (
        <span class="marks">
          {shown?.tasks.map((_, task) => (
            <MarkIcon key={task} mark={markOf(child.tries, task)} />
          ))}
          {said && <classwork.Said said={said} />}
        </span>
      )}
      {misconception && (
        <small class="misconception">{classwork.misconceptionWords(misconception).title}</small>
      )}
    </button>
  );
}

function Riding({ gathering, board, child }: BoardProps & { child: ChildRow }) {
  const isLive = board.shown?.number === gathering.view.activity?.number;
  const pair = isLive && board.pairs.find(({ members }) => members.includes(child.id));
  const partner =
    pair && board.children.find(({ id }) => id !== child.id && pair.members.includes(id));
  return (
    <>
      {pair && (
        <small class="partner">
          {pair.is_projected && <Icon name="screen" />}
          <span>
            {partner
              ? t("gathering.board.with", { name: isolate(partner.name) })
              : t("gathering.board.withBot")}
          </span>
        </small>
      )}
      {pair && (
        <span class="meter" style={{ "--percent": gathering.screen?.percent[pair.table] ?? 0 }} />
      )}
      {child.games > 0 && (
        <small>{t("gathering.board.won", { wins: child.wins, rides: child.games })}</small>
      )}
    </>
  );
}
