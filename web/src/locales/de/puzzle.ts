import type { Catalogue } from "..";

export const puzzle: Catalogue["puzzle"] = {};
