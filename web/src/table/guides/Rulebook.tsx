import type { VNode } from "preact";
import { text } from "../../locales";
import type { ChapterWords } from "../../locales/chapter";
import { Link } from "../../ui/controls/Link";
import { PageHeader } from "../../ui/page/PageHeader";
import { useHashScroll } from "../../ui/page/useHashScroll";
import { tablePath } from "./guides";
import "./Rulebook.css";

interface Props<Name extends string> {
  /** The code of the table that the rules are open at, or "". */
  code: string;
  words: Record<"title" | "summary" | "tryIt" | "contents" | "ours" | "credit", string> & {
    chapters: Record<Name, ChapterWords>;
  };
  cover: VNode;
  /** Each chapter's pictures. The chapters come in this order. */
  figures: Record<Name, VNode[]>;
  /** The path of a tutorial or practice page. */
  tryIt?: string;
  /** Where the last button leads, away from a table. */
  onward: { to: string; words: string };
}

function Chapter<Name extends string>({ name, words, figures }: Props<Name> & { name: Name }) {
  const { title, rules, captions, rulings } = words.chapters[name];
  return (
    <section id={name} class="panel chapter" aria-labelledby={`${name}-title`}>
      <h2 id={`${name}-title`}>{title}</h2>
      <div class="chapter-figures">
        {figures[name].map((picture, index) => (
          <figure key={index}>
            <div>{picture}</div>
            <figcaption>{captions[index]}</figcaption>
          </figure>
        ))}
      </div>
      <ul class="chapter-rules">
        {rules.map(([lead, rest]) => (
          <li key={lead}>
            <b>{lead}</b> {rest}
          </li>
        ))}
      </ul>
      {rulings.length > 0 && (
        <div class="chapter-rulings">
          <h3>{words.ours}</h3>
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
export function Rulebook<Name extends string>(book: Props<Name>) {
  const { code, words, tryIt, onward } = book;
  const chapters = Object.keys(book.figures) as Name[];
  useHashScroll();
  return (
    <div class="page">
      <PageHeader title={words.title} back={tablePath(code)} />
      <main class="stack rulebook">
        <div class="panel rulebook-cover">
          {book.cover}
          <div class="stack">
            <p>{words.summary}</p>
            {tryIt && (
              <Link to={tryIt} class="button button-primary">
                {words.tryIt}
              </Link>
            )}
          </div>
        </div>
        <nav aria-label={words.contents}>
          {chapters.map((name) => (
            <a key={name} class="button" href={`#${name}`}>
              {words.chapters[name].title}
            </a>
          ))}
        </nav>
        {chapters.map((name) => (
          <Chapter key={name} name={name} {...book} />
        ))}
        <Link to={tablePath(code) || onward.to} class="button button-teal">
          {code ? text().home.backTo(code) : onward.words}
        </Link>
      </main>
      <footer class="small-print">{words.credit}</footer>
    </div>
  );
}
