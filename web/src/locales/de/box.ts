import type { Catalogue } from "..";

export const box: Catalogue["box"] = {};
