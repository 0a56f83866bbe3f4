import type { Catalogue } from "..";

export const learn: Catalogue["learn"] = {};
