import { expect, test } from "vitest";
import { parseCatalogue } from "./catalogues.ts";
import { findProblems } from "./check.ts";

const ENGLISH = "{name} has {rings, plural, one {# ring} other {# rings}}.";
const FORMS = "one {# pierścień} few {# pierścienie} many {# pierścieni} other {# pierścienia}";
const POLISH = `{name} ma {rings, plural, ${FORMS}}.`;

function entry(english: string, translation = "", id = "hand.rings"): string {
  return `msgctxt "${id}"\nmsgid "${english}"\nmsgstr "${translation}"\n\n`;
}

function check({
  source = entry(ENGLISH),
  translation = entry(ENGLISH, POLISH),
  language = "pl",
  offered = ["en", language],
  code = 't("hand.rings", { name, rings })',
}: {
  source?: string;
  translation?: string;
  language?: string;
  offered?: string[];
  code?: string;
}): string[] {
  const catalogues = [
    parseCatalogue("src/locales/en.pot", source),
    parseCatalogue(`src/locales/${language}.po`, translation),
  ];
  return findProblems(catalogues, offered, { "src/Hand.tsx": code });
}

function checkTranslation(english: string, translation: string, language = "pl"): string[] {
  const problems = check({
    source: entry(english),
    translation: entry(english, translation),
    language,
  });
  return problems.map((problem) => problem.replace(`src/locales/${language}.po: hand.rings `, ""));
}

test.each([
  [ENGLISH, POLISH, "pl"],
  [ENGLISH, "{name}: {rings}-mal", "de"],
  [ENGLISH, "{name} a {rings, plural, =0 {rien} one {# anneau} other {# anneaux}}.", "fr"],
  ["{rings} more", `jeszcze {rings, plural, ${FORMS}}`, "pl"],
  ["needs {ring}", "{ring, select, żółty {żółtego} other {{ring}}}", "pl"],
])("“%s” may be translated as “%s”", (english, translation, language) => {
  expect(checkTranslation(english, translation, language)).toEqual([]);
});

test.each([
  ["", ["is not translated"]],
  [" ", ["is not translated"]],
  [POLISH.replace("{name}", "Ada"), ["lacks the placeholder {name}"]],
  [POLISH.replace("# pierścienie", "{colour}"), ["has the unknown placeholder {colour}"]],
  [
    POLISH.replace("name", "nme"),
    ["lacks the placeholder {name}", "has the unknown placeholder {nme}"],
  ],
  [POLISH.replace("few {# pierścienie}", ""), ["lacks the form “few” of {rings}"]],
  [POLISH.replace("other {# pierścienia}", ""), ["lacks the form “other” of {rings}"]],
  [POLISH.replace("few", "two {#} few"), ["has the unknown form “two” of {rings}"]],
  ["{name} {rings, plurl}", ["has the unknown format “plurl” of {rings}"]],
  [POLISH.replace("}}", "}"), [expect.stringContaining("cannot be read")]],
])("the translation “%s” is refused", (translation, problems) => {
  expect(checkTranslation(ENGLISH, translation)).toEqual(problems);
});

test("a translation keeps the choices and the tags", () => {
  const english = "<b>Go!</b> {took, select, true {Took} other {Passed}}";
  expect(checkTranslation(english, "<b>A {took, select, tak {B} other {C}}")).toEqual([
    "lacks the choice “true” of {took}",
    "has the unknown choice “tak” of {took}",
    "lacks the tag </b>",
  ]);
});

test.each([
  ["", "hand.rings is not translated"],
  [entry(ENGLISH, POLISH).replace(/^msg/gm, "#~ msg"), "hand.rings is not translated"],
  [`#, no-wrap, fuzzy\n${entry(ENGLISH, POLISH)}`, "hand.rings is marked fuzzy"],
  [entry("Older words", POLISH), "hand.rings translates other English than en.pot has"],
  [entry(ENGLISH, POLISH) + entry("Old", "Stary", "hand.old"), "hand.old is not in en.pot"],
])("a translation file is held against the English one: %#", (translation, problem) => {
  expect(check({ translation })).toEqual([`src/locales/pl.po: ${problem}`]);
});

test("the English is checked too", () => {
  const english = "{rings, plural, other {# rings}}";
  expect(checkTranslation(english, "{rings}")).toEqual([
    "src/locales/en.pot: hand.rings lacks the form “one” of {rings}",
  ]);
  expect(check({ source: entry(ENGLISH).repeat(2) })).toEqual([
    "hand.rings is there twice in “en”",
  ]);
});

test("each language needs both its files and its entry", () => {
  expect(check({ offered: ["en", "pl", "fr"] })).toEqual(["src/locales/fr.po is missing"]);
  expect(check({ offered: ["en"] })).toEqual([
    "src/locales/pl.po is in a language that LANGUAGES lacks",
  ]);
});

test("an unknown message and an unused one are found", () => {
  expect(check({ code: 't("hand.ring")' })).toEqual([
    "src/locales/en.pot: hand.rings is never used",
    "src/Hand.tsx: hand.ring is in no en.pot",
  ]);
});
