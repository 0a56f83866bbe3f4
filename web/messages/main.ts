/** What `npm run messages` does: check the messages, and write their types. */

import { writeFileSync } from "node:fs";
import { LANGUAGES } from "../src/locales/languages.ts";
import { entriesIn, readCatalogues, readFiles, SOURCE_LANGUAGE } from "./catalogues.ts";
import { findProblems } from "./check.ts";
import { declarations } from "./declarations.ts";

const catalogues = readCatalogues(".");
const code = readFiles(".", /(?<!\.test|\.gen)\.(tsx?|html)$/);
const problems = findProblems(catalogues, Object.keys(LANGUAGES), code);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;

writeFileSync("src/locales/messages.gen.ts", declarations(entriesIn(catalogues, SOURCE_LANGUAGE)));
