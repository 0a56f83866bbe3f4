import { useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import type { CardColour } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { Card } from "../art/Card";
import { RingIcon } from "../art/RingIcon";
import { cardDraft, PLAIN_CARD } from "./cardDraft";
import { CROSS, describeFinger, faceOf, readLayout, writeLayout } from "./cardLayout";
import { useCardColours } from "./useCardColours";
import "./CardEditor.css";

const TALL = { x: 0, y: 0, width: 160, height: 116 };

interface CardEditorProps {
  keep: (card: string) => void;
  onClose: () => void;
}

/** Rings can only be moved, so a card always has each of the five exactly once. */
export function CardEditor({ keep, onClose }: CardEditorProps) {
  const { card } = cardDraft.value;
  const fingers = readLayout(card);
  const [held, setHeld] = useState<number>();
  const { colours, problem } = useCardColours([card]);
  const colour = colours.get(card);
  const border = useRef<CardColour>("green");
  if (colour) border.current = colour;
  const ring = held === undefined ? "" : (fingers[held]?.slice(-1) ?? "");
  const rest = fingers.map((finger, index) => (index === held ? finger.slice(0, -1) : finger));

  function tap(index: number) {
    const finger = rest[index] ?? "";
    const put = (changed: string) =>
      cardDraft.change({
        card: writeLayout(rest.map((old, at) => (at === index ? changed : old))),
      });
    if (ring) {
      put(finger.replace(CROSS, "") + ring);
      setHeld(undefined);
    } else if (finger === CROSS) put("");
    else if (finger) setHeld(index);
    else put(CROSS);
  }

  function finish() {
    keep(card);
    cardDraft.change({ card: PLAIN_CARD });
  }

  return (
    <Sheet title={t("fringers.editor.make")} onClose={onClose}>
      <p class="card-editor-how">{ring ? t("fringers.editor.where") : t("fringers.editor.how")}</p>
      <div class="card-editor">
        <svg aria-hidden="true" viewBox={`0 0 ${TALL.width} ${TALL.height}`}>
          <Card {...faceOf(rest)} colour={border.current} box={TALL} />
        </svg>
        <div>
          {fingers.map((finger, index) => (
            <button
              key={index}
              type="button"
              aria-label={describeFinger(finger, index)}
              aria-pressed={index === held}
              onClick={() => tap(index)}
            >
              {index === held && <RingIcon ring={ring} />}
            </button>
          ))}
        </div>
      </div>
      <p class="card-editor-verdict" role="status" data-wrong={colour === null || undefined}>
        {colour === null
          ? t("fringers.editor.noCard")
          : colour && t(`fringers.editor.colours.${colour}`)}
      </p>
      {problem}
      <Button kind="primary" disabled={!colour} onClick={finish}>
        {t("fringers.editor.keep")}
      </Button>
    </Sheet>
  );
}
