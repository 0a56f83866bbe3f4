import { Picture } from "../../../ui/art/Picture";
import type { Person } from "./people";
import { Horseman } from "./riderFigures";

/** A Real Player on horseback, away from the carousel. */
export function RiderPicture(props: { person: Person; player: 0 | 1; reaching?: boolean }) {
  return (
    <Picture viewBox="-45 -100 90 102">
      <Horseman {...props} />
    </Picture>
  );
}
