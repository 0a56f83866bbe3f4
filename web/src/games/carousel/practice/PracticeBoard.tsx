import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import type { RideTimelineStep, WrittenRide } from "../../../net/protocol.gen";
import { play } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { useChange } from "../../../ui/hooks/useChange";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { announce } from "../../../ui/overlays/announce";
import type { Rider } from "../art/rider";
import { RideBoard } from "../ride/RideBoard";
import { savedLook } from "../setup/savedLook";
import "./PracticeBoard.css";
import type { PracticeRide } from "./PracticeRide";

interface Props {
  ride: PracticeRide;
  title: string;
  /** The Real Players' names, in the set-up's order. */
  names: readonly string[];
  looks?: readonly number[];
  marker: boolean;
  corner?: ComponentChildren;
  /** The panel's content. */
  children: ComponentChildren;
}

function practiceRiders(
  { setup, wizard }: WrittenRide,
  frame: RideTimelineStep,
  names: readonly string[],
  looks: readonly number[] = [],
): Rider[] {
  // With a second child, the two usual looks keep them apart.
  const own = (wizard || setup.players.length === 1 ? savedLook.value.look : null) ?? undefined;
  return frame.rings_held.map((rings, index) => {
    const player = setup.players.indexOf(index + 1);
    if (player < 0) return { player: null, rings };
    if (player === 0) return { player, name: names[0], look: looks[0] ?? own, rings };
    return { player: 1, name: names[1], look: looks[1], rings, wizard: wizard ?? undefined };
  });
}

export function PracticeBoard({ ride, names, looks, marker, children, ...board }: Props) {
  const frame = ride.frame.value;
  useChange(frame?.turn, (before = Number.NaN) => {
    if (!frame?.last_move || frame.turn !== before + 1) return;
    const { position, took } = frame.last_move;
    play(took ? "clink" : "pass");
    announce(t("carousel.moved", { position, took, rings: frame.rings_remaining }));
  });
  if (!frame) return null;
  return (
    <RideBoard
      {...board}
      moment={frame}
      riders={practiceRiders(ride.ridden, frame, names, looks)}
      rotations={ride.ridden.setup.rotations}
      marker={marker ? frame.winning_position : null}
    >
      <div class="panel stack ride-panel">{children}</div>
    </RideBoard>
  );
}

interface ChoiceProps {
  ride: PracticeRide;
  /** More words for a button. */
  note?: (letter: "T" | "P") => ComponentChildren;
  /** Called with the ride's choices as soon as one is made, before the server has answered. */
  onChoose?: (choices: string) => void;
}

/**
 * Take and Pass, which keep the focus between turns. Faster is a separate button, or a late tap on
 * it would take a ring.
 */
export function ChoiceButtons({ ride, note, onChoose }: ChoiceProps) {
  const asked = ride.awaitsChoice.value;
  const mayPass = asked && ride.frame.value?.may_pass === true;

  function choose(letter: "T" | "P") {
    if (!ride.awaitsChoice.value) return;
    onChoose?.(ride.choices + letter);
    return ride.choose(letter);
  }

  const take = () => choose("T");
  const pass = () => mayPass && choose("P");
  // When the riders are neighbours, a double tap would otherwise make the next choice too.
  const occasion = ride.choices.length;
  useShortcuts({ t: take, p: pass, f: () => ride.hurry() });
  return (
    <div class="ride-buttons choice-buttons">
      <Button kind="primary" aria-disabled={!asked} data-occasion={occasion} onClick={take}>
        {t("carousel.take")}
        {note?.("T")}
      </Button>
      <Button kind="teal" aria-disabled={!mayPass} data-occasion={occasion} onClick={pass}>
        {t("carousel.pass")}
        {note?.("P")}
      </Button>
      <Button
        icon="last"
        label={t("carousel.hurry")}
        aria-disabled={!ride.rolling.value}
        onClick={() => ride.hurry()}
      />
    </div>
  );
}
