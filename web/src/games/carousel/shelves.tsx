import { t } from "../../locales";
import type { Shelves } from "../../table/game";
import { CHERRY, GOLD, Line, STAR } from "../../ui/art/shapes";
import { Book, BRIGHT_TEAL, PAPER } from "../../ui/art/tileShapes";
import { RingmasterHat } from "./art/RingmasterHat";

export const SHELVES: Shelves = {
  background: "#bfe9e2",
  learn: {
    "carousel/rules": {
      about: () => t("carousel.shelf.rules"),
      Picture: () => (
        <>
          <Book />
          <path d={STAR} transform="translate(-11 0) scale(.8)" fill={GOLD} />
        </>
      ),
    },
    "carousel/lesson": {
      about: () => t("carousel.shelf.lesson"),
      Picture: () => (
        <>
          <circle r="22" fill={CHERRY} />
          <circle r="17" fill={PAPER} />
          <Line d="M0-13h.1M13 0h.1M0 13h.1M-13 0h.1" colour={BRIGHT_TEAL} width={3.5} />
          <Line d="M-5-6 0 0l8-8" width={3} />
        </>
      ),
    },
  },
  teach: {
    "carousel/ringmaster": {
      about: () => t("carousel.shelf.ringmaster"),
      Picture: RingmasterHat,
    },
    "carousel/print": {
      about: () => t("carousel.shelf.print"),
      Picture: () => (
        <>
          <path d="M-13-22h26v16h-26z" fill={PAPER} />
          <rect x="-23" y="-11" width="46" height="22" rx="5" fill={CHERRY} />
          <path d="M-14 0h28v24h-28z" fill={PAPER} />
          <circle cy="12" r="7.5" fill={GOLD} />
          <circle cy="12" r="3.5" fill={PAPER} />
        </>
      ),
    },
  },
};
