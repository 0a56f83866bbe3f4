/** One chapter of either game's rules. */
export interface ChapterWords {
  title: string;
  captions: string[];
  /** Each with a lead in bold. */
  rules: [lead: string, rest: string][];
  /** What the printed rules leave open. */
  rulings: string[];
}
