import { useEffect } from "preact/hooks";
import { query } from "../../browser/address";
import { plain, withoutTrailingPunctuation } from "../../browser/typed";
import { text } from "../../locales";
import { pathText } from "../../locales/path";
import { whyNoAnswer } from "../../net/request";
import { useStudy } from "../../net/useStudy";
import { Button } from "../../ui/Button";
import { Masthead } from "../../ui/Masthead";
import { TroubleNote, Waiting } from "../../ui/Waiting";
import { Attempt } from "../path/Attempt";
import { Welcome } from "../path/Children";
import { PathMap } from "../path/PathMap";
import { PuzzleRide } from "../path/PuzzleRide";
import { rider } from "../path/progress";
import { nextStop, riddenOf, stopsOf } from "../path/stops";

export default function PathPage() {
  const title = text().home.pages["carousel/path"];
  const { answer: path, refusal, fresh, askAgain } = useStudy("carousel/path", {});
  const trouble = refusal && fresh ? { words: whyNoAnswer(refusal) } : null;

  const child = rider.value;
  const wanted = withoutTrailingPunctuation(plain(query.value.get("puzzle") ?? ""));
  const stops = child && path ? stopsOf(path.stages, child) : [];
  const stop = stops.find(({ id }) => id === wanted);
  useEffect(() => {
    if (!child) return;
    // The puzzle on the screen takes up its own answer.
    for (const other of stops.filter(({ id }) => id !== wanted)) {
      void new Attempt(child.name, other.id).submitLeft(riddenOf(other));
    }
  }, [path, child?.name, wanted]);

  if (child && !path) {
    return (
      <Waiting title={title} trouble={trouble}>
        <Button onClick={askAgain}>{text().puzzle.again}</Button>
      </Waiting>
    );
  }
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
