/** `npm run lint-messages` */

import { LANGUAGES } from "../src/browser/languages.ts";
import { readCatalogues, readFiles } from "./catalogues.ts";
import { findProblems } from "./check.ts";

const code = readFiles(".", /(?<!\.test|\.gen)\.(tsx?|html)$/);
const problems = findProblems(readCatalogues("."), Object.keys(LANGUAGES), code);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
