import * as v from "valibot";
import { LANGUAGES } from "./languages";
import { FLAG } from "./schemas";
import { Stored } from "./stored";
import { normalized } from "./typed";

const LANGUAGE = v.pipe(
  v.string(),
  v.transform(normalized),
  v.check((tag) => Object.keys(LANGUAGES).includes(tag.replace(/-.*/, ""))),
);

/** This browser's preferences. An empty language follows the browser's own. */
export const settings = new Stored({
  name: "settings",
  version: 1,
  schema: v.object({ language: v.fallback(LANGUAGE, ""), muted: FLAG, leftHanded: FLAG }),
});
