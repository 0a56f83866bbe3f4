import { t } from "../../locales";
import type { GameName, Games } from "../../table/game";
import { Shelf } from "./Shelf";

export default function LearnTab({ games }: { games: Games }) {
  return (
    <>
      {(Object.keys(games) as GameName[]).map((name) => (
        <section key={name} class="panel stack shelf" aria-labelledby={`${name}-title`}>
          <h2 id={`${name}-title`}>{t(`${name}.about.title`)}</h2>
          <Shelf game={games[name]} tab="learn" />
        </section>
      ))}
    </>
  );
}
