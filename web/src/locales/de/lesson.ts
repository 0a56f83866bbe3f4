import type { LessonText } from "../lesson";

export const lesson: LessonText = {
  topics: {
    clock: {
      title: "Die Uhr geht im Kreis",
      tells:
        "Dreh den Zeiger über die 12. Die Stunden laufen weiter, die Zahlen fangen von vorn an.",
      asks: ({ rings }) => `Der Zeiger startet auf der 12. Wo steht er nach ${rings} Stunden?`,
    },
    carousel: {
      title: "Das Karussell auch",
      tells:
        "Es ist eine kleine Uhr. Dreh es, und alle nehmen einen Ring. Welche Ringe liegen in einer Linie?",
      asks: ({ rings }) => `Wer nimmt Ring Nummer ${rings}?`,
    },
    remainder: {
      title: "Was übrig bleibt",
      tells:
        "Leg jede Runde in eine Reihe. Ringe, die keine Reihe füllen, bleiben übrig: Das ist der Rest.",
      asks: ({ rings, positions }) =>
        `${rings} Ringe für ${positions} Plätze. Wie groß ist der Rest?`,
    },
    "no-remainder": {
      title: "Kein Rest",
      tells:
        "Der letzte Ring ist aus Gold. Leg Ringe dazu: Wo landet er, wenn eine Reihe genau voll ist?",
      asks: ({ rings, positions }) =>
        `${rings} Ringe für ${positions} Plätze. Wer kriegt das Gold?`,
    },
    star: {
      title: "Der Gewinnplatz",
      tells:
        "Der Stern zeigt, wer das Gold kriegt, wenn alle nehmen. Leg eine ganze Runde dazu. Wandert er?",
      asks: ({ rings, positions }) =>
        `Zu viele zum Abzählen! ${rings} Ringe für ${positions} Plätze. Wo steht der Stern?`,
    },
    pass: {
      title: "Was Passen bewirkt",
      tells:
        "Tipp auf einen deiner Ringe, um zu passen. Er rutscht einen Platz weiter. Und das Gold?",
      asks: (_, passes) => `Wer kriegt das Gold, wenn du ${passes}-mal passt?`,
    },
    steer: {
      title: "Lenk das Gold zu dir",
      tells: "Jedes Passen schiebt den Stern einen Platz weiter. Nach dem letzten kommt Platz 1.",
      asks: ({ players }) =>
        `Du fährst auf Platz ${players[0]}. Wie oft musst du passen, damit das Gold zu dir kommt?`,
    },
  },
  step: (number, steps) => `Schritt ${number} von ${steps}`,
  hours: "Stunden",
  addRotation: "Eine Runde dazu",
  points: (hours, hour) => `Nach ${hours} Stunden steht der Zeiger auf der ${hour}.`,
  takes: (ring, rider) => `Ring ${ring} geht an Platz ${rider}.`,
  leftOver: (rotations, remainder) => `${rotations} volle Reihen, Rest ${remainder}.`,
  right: "Ja!",
  wrong: (number) => `Nicht ${number}.`,
  seePicture: "Das Bild zeigt, wie es geht.",
  tryAgain: "Versuch es noch mal!",
  another: "Noch so eine",
  next: "Weiter",
  end: {
    title: "Jetzt kennst du den Trick",
    points: [
      "Teile die Ringe durch die Plätze. Der Rest verrät, wer das Gold kriegt.",
      "Kein Rest? Dann ist es der letzte Platz.",
      "Jedes Passen schiebt das Gold einen Platz weiter.",
    ],
    path: "Probier es auf dem Rätselweg",
    again: "Noch mal von vorn",
    sure: {
      title: "Noch mal von vorn?",
      loss: "Die Goldringe oben werden wieder silbern. Die Sterne auf dem Rätselweg bleiben.",
      yes: "Ja, von vorn",
    },
  },
};
