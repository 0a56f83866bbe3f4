/** A game's tutorial and rules open inside the lobby or a pause, so that a reader stays at the table. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { dropQuery, query } from "../../browser/address";
import { t } from "../../locales";
import { pathOfCode } from "../../net/codes";
import { Link } from "../../ui/controls/Link";
import { Icon } from "../../ui/display/Icon";
import { useChange } from "../../ui/hooks/useChange";
import { notify } from "../../ui/overlays/Notices";
import type { Game, GameName } from "../game";
import { hasRequests } from "../members/Requests";
import type { Table } from "../Table";
import { pageTitle, type TitledPath } from "./pageTitle";

/** `code` is empty away from a table. */
export function guidePath(guide: TitledPath, code: string): string {
  return code ? `${pathOfCode(code)}?guide=${guide.split("/")[1]}` : guide;
}

/** Where a guide leads back to. */
export function tablePath(code: string): string {
  return code && pathOfCode(code);
}

/** The guide that the query names. It closes when play starts or resumes. */
export function useGuide(game: Game<GameName>, code: string, allowed: boolean): VNode | null {
  useEffect(() => (allowed ? () => dropQuery("guide") : dropQuery("guide")), [allowed]);
  const asked = game.guides?.find((guide) => guide.split("/")[1] === query.value.get("guide"));
  const route = allowed && game.routes.find(({ path }) => path === asked);
  return route ? <route.Page code={code} number={0} /> : null;
}

export function useOpenGuide(table: Table, allowed = true): VNode | null {
  const guide = useGuide(table.game, table.client.code, allowed);
  // The guide hides requests, and a host who does not answer one loses the role.
  useChange(!!guide && hasRequests(table), (wasHidden) => {
    if (!wasHidden) notify(t("table.othersWait"), "news");
  });
  return guide;
}

export function GuideLinks({
  table,
}: {
  table: Pick<Table, "game"> & { client: { code: string } };
}) {
  const { guides } = table.game;
  if (!guides) return null;
  return (
    <nav class="button-row" aria-label={t("lobby.newHere")}>
      {guides.map((guide, index) => (
        <Link key={guide} to={guidePath(guide, table.client.code)} class="button">
          {index === 0 && <Icon name="bulb" />}
          {pageTitle(guide)}
        </Link>
      ))}
    </nav>
  );
}
