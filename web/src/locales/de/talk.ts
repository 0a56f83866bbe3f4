import type { Catalogue } from "..";

export const talk: Catalogue["talk"] = {};
