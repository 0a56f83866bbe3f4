import type { Catalogue } from "..";
import { formatsFor } from "../format";

const { list } = formatsFor("de");

export const talk: Catalogue["talk"] = {
  call: "Rufen",
  hush: "Still",
  nothingWanted: "Dort will deine Karte nichts mehr",
  callsFor: (ring) => `Ruft nach ${ring}`,
  passedOn: (rings) => `Auch gesucht: ${list(rings)}`,
  passOn: "Ruf weitergeben",
  cheers: { go: "Los, los!", bravo: "Bravo!", hurry: "Schnell!" },
  keys: "Tasten: 1 bis 5 wählt deinen Finger, dann den der Nachbarhand (mit Umschalt: rechts). C ruft, T dreht die Sanduhr, Esc legt den Ring zurück.",
  spoken: {
    go: "Los! Die Karten sind offen.",
    turned: (name) => `${name} dreht die Sanduhr.`,
    sandLow: "Der Sand ist fast durch!",
    calls: (name, ring, finger) => `${name} ruft nach ${ring}: ${finger}.`,
    needs: (name, ring) => `${name} braucht ${ring}, egal an welchem Finger.`,
    got: (ring, finger) => `Du bekommst ${ring}: ${finger}.`,
    passed: (giver, ring, receiver, finger) => `${giver} gibt ${ring} an ${receiver}: ${finger}.`,
  },
};
