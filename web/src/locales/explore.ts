import { pageText } from ".";
import { explore as de } from "./de/explore";
import { explore as en } from "./en/explore";

export type ExploreText = typeof en;

export const exploreText = pageText<ExploreText>({ en, de });
