/** A game's tutorial and rules open inside the lobby, so that a reader stays at the table. */

import { useEffect } from "preact/hooks";
import { text } from "../locales";
import { dropQuery, query } from "../net/address";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import type { Guide } from "./game";
import type { Table } from "./Table";

/** `code` is empty away from a table. */
export function guidePath(guide: Guide, code: string): string {
  return code ? `t/${code}?guide=${guide.split("/")[1]}` : guide;
}

/** Where a guide leads back to. */
export function wayBack(code: string): string {
  return code && `t/${code}`;
}

/** The name of the guide that the address asks for. It closes for good when the lobby does. */
export function useOpenGuide({ game, room }: Table): string | undefined {
  useEffect(() => () => dropQuery("guide"), []);
  const name = query.value.get("guide") ?? "";
  return game.guides?.some((guide) => guide === `${room.game}/${name}`) ? name : undefined;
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
