import { en } from "./en";

export type Catalogue = typeof en;

/** Every word that the page shows comes from here. */
export function text(): Catalogue {
  return en;
}
