import type { Wizard } from "./people";

export interface Rider {
  /** Which Real Player this is, or null for a Taker. */
  player: 0 | 1 | null;
  name?: string;
  /** How many rings the rider holds. */
  rings: number;
  wizard?: Wizard;
  /** Which of the children is drawn; by default the player's own. */
  look?: number;
}
