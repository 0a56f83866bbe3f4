import { query } from "../../browser/address";
import { plain } from "../../browser/typed";
import { text } from "../../locales";
import { pathText } from "../../locales/path";
import { whyNoAnswer } from "../../net/request";
import { useStudy } from "../../net/useStudy";
import { Masthead } from "../../ui/Masthead";
import { ReloadButton } from "../../ui/ReloadButton";
import { TroubleNote, Waiting } from "../../ui/Waiting";
import { Welcome } from "../path/Children";
import { PathMap } from "../path/PathMap";
import { PuzzleRide } from "../path/PuzzleRide";
import { rider } from "../path/progress";
import { nextStop, stopsOf } from "../path/stops";

export default function PathPage() {
  const title = text().home.pages["carousel/path"];
  const { answer: path, refusal } = useStudy("carousel/path", {});
  const trouble = refusal === undefined ? null : { words: whyNoAnswer(refusal) };

  const child = rider.value;
  if (child && !path) {
    return (
      <Waiting title={title} trouble={trouble}>
        <ReloadButton />
      </Waiting>
    );
  }
  const wanted = plain(query.value.get("puzzle") ?? "");
  const stops = child && path ? stopsOf(path.stages, child) : [];
  const stop = stops.find(({ id }) => id === wanted);
  if (child && stop) {
    return (
      <PuzzleRide
        key={`${stop.id} ${child.name}`}
        stop={stop}
        next={nextStop(stops, stop.number)}
        child={child}
      />
    );
  }
  return (
    <div class="page">
      <Masthead title={title} back="" />
      {child && wanted && <TroubleNote words={pathText().noSuchPuzzle} />}
      {child && path ? <PathMap stages={path.stages} child={child} /> : <Welcome />}
    </div>
  );
}
