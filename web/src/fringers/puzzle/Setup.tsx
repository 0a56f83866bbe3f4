import { signal } from "@preact/signals";
import { text } from "../../locales";
import { Stepper } from "../../ui/fields";
import { Masthead } from "../../ui/Masthead";
import { Cover } from "../art/Cover";
import { BlingToggle, ColourChoice, LevelChoice } from "../dealFields";
import { MAX_PLAYERS, MIN_PLAYERS } from "../limits";
import { RuleTips } from "../tips/RuleTips";
import { DealButton, type Wish } from "./DealButton";
import { Unfinished } from "./Unfinished";
import "./Setup.css";

/** It outlasts the form, so that coming back finds the last choice. */
const wish = signal<Wish>({ players: 3, level: "easy", colour: "green", bling: false });

function change(changes: Partial<Wish>): void {
  wish.value = { ...wish.value, ...changes };
}

export function Setup() {
  const words = text().puzzle;
  return (
    <div class="page">
      <Masthead title={words.titles} back="" />
      <main class="panel puzzle-setup">
        <div class="stack">
          <Cover />
          <Unfinished otherwise={<p>{words.pitch}</p>} />
        </div>
        <div class="stack">
          <Stepper
            label={words.hands}
            min={MIN_PLAYERS}
            max={MAX_PLAYERS}
            value={wish.value.players}
            onChange={(players) => change({ players })}
          />
          <LevelChoice of={wish.value} change={change} />
          <ColourChoice of={wish.value} change={change} />
          <BlingToggle of={wish.value} change={change} />
          <RuleTips {...wish.value} />
          <DealButton wish={wish.value}>{words.deal}</DealButton>
        </div>
      </main>
    </div>
  );
}
