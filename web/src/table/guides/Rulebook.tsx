import type { VNode } from "preact";
import { type MessageId, numbered, t } from "../../locales";
import { withTags } from "../../locales/tags";
import { Link } from "../../ui/controls/Link";
import { PageHeader } from "../../ui/page/PageHeader";
import { useHashScroll } from "../../ui/page/useHashScroll";
import { tablePath } from "./guides";
import "./Rulebook.css";

/** A chapter's messages are `<game>.rulebook.<chapter>.title`, and its numbered ones beside that. */
type ChapterTitleId = Extract<MessageId, `${string}.rulebook.${string}.title`>;
type ChapterOf<Id, Game extends string> = Id extends `${Game}.rulebook.${infer Name}.title`
  ? Name
  : never;
type GameOf<Id> = Id extends `${infer Game}.rulebook.summary` ? Game : never;

/** Each chapter's pictures, in the order of its captions. The chapters come in this order too. */
export type Figures<Game extends string> = Record<ChapterOf<ChapterTitleId, Game>, VNode[]>;

interface Props {
  game: GameOf<MessageId>;
  /** The code of the table that the rules are open at, or "". */
  code: string;
  cover: VNode;
  figures: Record<string, VNode[]>;
  /** The path of a tutorial or practice page. */
  tryIt?: string;
  /** Where the last button leads, away from a table. */
  onward: { to: string; words: string };
}

function chapterTitle(game: string, name: string): string {
  return t(`${game}.rulebook.${name}.title` as ChapterTitleId);
}

function Chapter({ name, game, figures }: Props & { name: string }) {
  const captions = numbered(`${game}.rulebook.${name}.captions`);
  const rulings = numbered(`${game}.rulebook.${name}.rulings`);
  return (
    <section id={name} class="panel chapter" aria-labelledby={`${name}-title`}>
      <h2 id={`${name}-title`}>{chapterTitle(game, name)}</h2>
      <div class="chapter-figures">
        {figures[name]?.map((picture, index) => (
          <figure key={index}>
            <div>{picture}</div>
            <figcaption>{captions[index]}</figcaption>
          </figure>
        ))}
      </div>
      <ul class="chapter-rules">
        {numbered(`${game}.rulebook.${name}.rules`).map((rule) => (
          <li key={rule}>{withTags(rule, { b: (lead) => <b>{lead}</b> })}</li>
        ))}
      </ul>
      {rulings.length > 0 && (
        <div class="chapter-rulings">
          <h3>{t("rulebook.ours")}</h3>
          <ul>
            {rulings.map((ruling) => (
              <li key={ruling}>{ruling}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

/** The layout of a game's rules. */
export function Rulebook(book: Props) {
  const { code, game, tryIt, onward } = book;
  const chapters = Object.keys(book.figures);
  useHashScroll();
  return (
    <div class="page">
      <PageHeader title={t(`${game}.rulebook.title`)} back={tablePath(code)} />
      <main class="stack rulebook">
        <div class="panel rulebook-cover">
          {book.cover}
          <div class="stack">
            <p>{t(`${game}.rulebook.summary`)}</p>
            {tryIt && (
              <Link to={tryIt} class="button button-primary">
                {t(`${game}.rulebook.tryIt`)}
              </Link>
            )}
          </div>
        </div>
        <nav aria-label={t("rulebook.contents")}>
          {chapters.map((name) => (
            <a key={name} class="button" href={`#${name}`}>
              {chapterTitle(game, name)}
            </a>
          ))}
        </nav>
        {chapters.map((name) => (
          <Chapter key={name} name={name} {...book} />
        ))}
        <Link to={tablePath(code) || onward.to} class="button button-teal">
          {code ? t("home.backTo", { code }) : onward.words}
        </Link>
      </main>
      <footer class="small-print">{t(`${game}.rulebook.credit`)}</footer>
    </div>
  );
}
