import type { Catalogue } from "..";

export const replay: Catalogue["replay"] = {};
