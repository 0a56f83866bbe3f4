import type { Catalogue } from "..";

export const series: Catalogue["series"] = {};
