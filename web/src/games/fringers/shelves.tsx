import { t } from "../../locales";
import type { Shelves } from "../../table/game";
import { CHERRY, Line } from "../../ui/art/shapes";
import { Book } from "../../ui/art/tileShapes";
import { Ring } from "./art/Ring";

function SmallRing({ ring, at }: { ring: string; at: string }) {
  return (
    <g transform={at} stroke="none">
      <Ring ring={ring} loose />
    </g>
  );
}

export const SHELVES: Shelves = {
  background: "#ffe2a1",
  learn: {
    "fringers/tutorial": {
      about: () => t("fringers.shelf.tutorial"),
      Picture: () => (
        <>
          <rect x="-25" y="-6" width="17" height="44" rx="8.5" fill="#f6c9a0" />
          <Line d="M12-2Q8-24-14-16m5-6-6 6 7 4" colour={CHERRY} width={3} />
          <SmallRing ring="R" at="translate(12 11) rotate(14) scale(.62)" />
        </>
      ),
    },
    "fringers/rules": {
      about: () => t("fringers.shelf.rules"),
      Picture: () => (
        <>
          <Book />
          <SmallRing ring="Y" at="translate(-11 0) scale(.38)" />
        </>
      ),
    },
  },
  teach: {},
};
