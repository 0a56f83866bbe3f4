import type { Catalogue } from "..";

export const feel: Catalogue["feel"] = {};
