import { useEffect } from "preact/hooks";
import type { PageProps } from "../../LazyPage";
import { text } from "../../locales";
import { rulebookText } from "../../locales/rulebook";
import { guidePath, wayBack } from "../../table/guides";
import { Link } from "../../ui/Link";
import { Masthead } from "../../ui/Masthead";
import { Cover } from "../art/Cover";
import { type ChapterName, FIGURES } from "./figures";
import "./Rulebook.css";

const CHAPTERS = Object.keys(FIGURES) as ChapterName[];

function Chapter({ name }: { name: ChapterName }) {
  const words = rulebookText();
  const { title, rules, captions, rulings } = words.chapters[name];
  return (
    <section id={name} class="panel chapter" aria-labelledby={`${name}-title`}>
      <h2 id={`${name}-title`}>{title}</h2>
      <div class="chapter-figures">
        {FIGURES[name].map((picture, index) => (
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

export function Rulebook({ code }: PageProps) {
  const words = rulebookText();
  // The page arrives after the browser has looked for the chapter in the address.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <div class="page">
      <Masthead title={words.title} back={wayBack(code)} />
      <main class="stack rulebook">
        <div class="panel rulebook-cover">
          <Cover />
          <div class="stack">
            <p>{words.summary}</p>
            <Link to={guidePath("fringers/tutorial", code)} class="button button-primary">
              {words.tryIt}
            </Link>
          </div>
        </div>
        <nav aria-label={words.contents}>
          {CHAPTERS.map((name) => (
            <a key={name} class="button" href={`#${name}`}>
              {words.chapters[name].title}
            </a>
          ))}
        </nav>
        {CHAPTERS.map((name) => (
          <Chapter key={name} name={name} />
        ))}
        <Link to={wayBack(code) || "fringers/box"} class="button button-teal">
          {code ? text().home.backTo(code) : words.ownTheBox}
        </Link>
      </main>
      <footer class="small-print">{words.credit}</footer>
    </div>
  );
}
