import { type MessageId, t } from "../../locales";

type TitleId = Extract<MessageId, `${string}.pages.${string}`>;
type PathOf<Id> = Id extends `${infer Game}.pages.${infer Page}` ? `${Game}/${Page}` : never;

/** The path `<game>/<page>` of a page whose title is the message `<game>.pages.<page>`. */
export type TitledPath = PathOf<TitleId>;

export function pageTitle(path: TitledPath): string {
  const [game, page] = path.split("/");
  return t(`${game}.pages.${page}` as TitleId);
}
