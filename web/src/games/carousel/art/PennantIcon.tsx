import { Picture } from "../../../ui/art/Picture";
import { Pennant } from "./cues";

export function PennantIcon({ player }: { player: number }) {
  return (
    <Picture viewBox={`${player ? -3 : -29} -19 32 37`} class="pennant-icon">
      <Pennant player={player} />
    </Picture>
  );
}
