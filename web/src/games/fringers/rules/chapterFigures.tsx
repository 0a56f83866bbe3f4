// biome-ignore-all lint/correctness/useJsxKeyInIterable: each picture is drawn in a keyed figure
import type { Figures } from "../../../table/guides/Rulebook";
import { Card } from "../art/Card";
import { palmBox } from "../art/geometry";
import { Hand } from "../art/Hand";
import { Hourglass } from "../art/Hourglass";
import { Bag } from "../box/Bag";
import { RulePicture } from "../tips/RulePicture";
import { Fan, Ladder, Points } from "./cardDrawings";
import { Call, Circle, Offer } from "./handDrawings";
import { GlitterOnTimer, TimeRow, Turn } from "./sandDrawings";
import "./drawings.css";

const GREEN = [..."RPTYK"];
const JUMBLE = ["Y", "KT", "", "R", "PP"];
const greenCard = <Card colour="green" stacks={GREEN} crossed={[]} />;

export const FIGURES: Figures<"fringers"> = {
  goal: [
    <Hand seat={1} stacks={JUMBLE} />,
    greenCard,
    <Hand seat={1} stacks={GREEN} settled={[1, 1, 1, 1, 1]} />,
  ],
  setUp: [<Bag />, <TimeRow />, <Card colour="green" stacks={[]} crossed={[]} faceDown />],
  passing: [
    <Offer ring="R" seat={2} stacks={["T", "", "Y", "R", "K"]} finger={3} allowed />,
    <Offer ring="R" seat={2} stacks={["T", "", "Y", "R", "K"]} finger={4} />,
    <Offer ring="R" seat={1} stacks={["Y", "KT", "", "", "PP"]} finger={3} from={4} />,
  ],
  hourglass: [<Turn before={5} />, <Turn before={25} />],
  leaving: [<Circle hands={5} out={[2]} />, <Circle hands={5} out={[2, 5]} />],
  colours: [greenCard, <RulePicture rule="stacks" />, <RulePicture rule="crosses" />],
  levels: [
    greenCard,
    <Fan cards={["YKPTR", "TYKPR", "RPTYK"]} />,
    <Hand seat={1} stacks={["", "", "RPTYK", "", ""]}>
      <Card colour="green" stacks={GREEN} crossed={[]} box={palmBox(false)} />
    </Hand>,
  ],
  bling: [<RulePicture rule="glitter" />, <GlitterOnTimer />],
  series: [<Points worth="rounds" />, <Points worth="points" />, <Ladder />],
  screen: [<Call />, <Hourglass fraction={0.3} running={false} />],
};
