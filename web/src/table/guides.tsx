/** A game's tutorial and rules open inside the lobby or a pause, so that a reader stays at the table. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { dropQuery, query } from "../browser/address";
import { LazyPage } from "../LazyPage";
import { text } from "../locales";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { notify } from "../ui/Notices";
import { useChange } from "../ui/useChange";
import type { Guide } from "./game";
import { hasRequests } from "./Requests";
import type { Table } from "./Table";

/** `code` is empty away from a table. */
export function guidePath(guide: Guide, code: string): string {
  return code ? `t/${code}?guide=${guide.split("/")[1]}` : guide;
}

/** Where a guide leads back to. */
export function wayBack(code: string): string {
  return code && `t/${code}`;
}

/** The guide that the address asks for. It closes for good when play starts or goes on. */
export function useOpenGuide(table: Table, allowed = true): VNode | null {
  const { game, room, client } = table;
  useEffect(() => (allowed ? () => dropQuery("guide") : dropQuery("guide")), [allowed]);
  const name = query.value.get("guide") ?? "";
  const isOpen = allowed && !!game.guides?.some((guide) => guide === `${room.game}/${name}`);
  // The guide hides a request, and a host who does not answer one loses the role.
  useChange(isOpen && hasRequests(table), (wasHidden) => {
    if (!wasHidden) notify(text().table.othersWait, "news");
  });
  if (!isOpen) return null;
  return <LazyPage key={name} folder={room.game} name={name} code={client.code} number={0} />;
}

export function GuideLinks({ table }: { table: Table }) {
  const { guides } = table.game;
  if (!guides) return null;
  return (
    <nav class="button-row" aria-label={text().learn.newHere}>
      {guides.map((guide, index) => (
        <Link key={guide} to={guidePath(guide, table.client.code)} class="button">
          {index === 0 && <Icon name="bulb" />}
          {text().home.pages[guide]}
        </Link>
      ))}
    </nav>
  );
}
