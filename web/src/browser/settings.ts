import * as v from "valibot";
import { FLAG, TEXT } from "./schemas";
import { Stored } from "./stored";

/** This browser's preferences. An empty language follows the browser's own. */
export const settings = new Stored({
  name: "settings",
  version: 1,
  schema: v.object({ language: TEXT, muted: FLAG, leftHanded: FLAG }),
});
