import * as v from "valibot";
import { listOfValid } from "../browser/schemas";
import { Stored } from "../browser/stored";

/** Those that this browser is in, the latest first. Like its token, they go into no progress file. */
export const savedGatherings = new Stored({
  name: "gatherings",
  version: 1,
  schema: v.object({ known: listOfValid(v.object({ code: v.string(), title: v.string() })) }),
});
