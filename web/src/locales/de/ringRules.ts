import type { RingRulesText } from "../ringRules";

export const ringRules: RingRulesText = {
  title: "Ringspiel-Regeln",
  summary:
    "Allein oder zu zweit fahrt ihr Karussell, an einer Reihe von Ringen vorbei. Alle sind aus Silber, nur der letzte nicht. Nimm oder passe so, dass der Goldring zu dir kommt. Grün gestrichelt ist, was wir selbst festgelegt haben.",
  tryIt: "Eine Fahrt ausprobieren",
  onward: "Sieben Fragen zum Knobeln",
  contents: "Kapitel",
  ours: "Von uns festgelegt",
  credit:
    "Das Ringspiel (The Ring Game) stammt von carouselrings.com. Diese Fassung ist inoffiziell: Texte, Bilder, Zauberer und Festlegungen stammen von uns.",
  chapters: {
    riders: {
      title: "Wer mitfährt",
      captions: ["Das bist du", "Ein Nehmer", "Der letzte Ring"],
      rules: [
        ["Wer spielt,", "darf wählen. Auf den anderen Plätzen sitzen Stofftiere: die Nehmer."],
        ["Platz 1 fängt an,", "dann kommt Platz 2 und so weiter. Einmal herum ist eine Runde."],
        ["Der Goldring gewinnt,", "egal, wer ihn bekommt. Auch ein Stofftier!"],
      ],
      rulings: ["Ein Karussell hat 2 bis 12 Plätze und bis zu 200 Ringe."],
    },
    turn: {
      title: "Nehmen oder passen",
      captions: ["Nehmen: ein Ring weniger", "Passen: Der Ring bleibt"],
      rules: [
        [
          "Wenn du dran bist,",
          "nimmst du den Ring, oder du passt und lässt ihn dem nächsten Platz.",
        ],
        ["Nehmer", "passen nie."],
      ],
      rulings: ["Passen darfst du nur bei Silber. Wer zum Gold kommt, nimmt es."],
    },
    star: {
      title: "Der Stern",
      captions: ["13 Ringe: zweimal herum, Rest 3", "Der Stern zeigt, wo das endet"],
      rules: [
        ["Der Gewinnplatz", "bekommt das Gold, wenn ab jetzt alle nehmen."],
        ["So findest du ihn:", "Zähl die Ringe reihum ab. Es kommt nur auf den Rest an."],
        ["Jedes Passen", "schiebt den Stern einen Platz weiter."],
      ],
      rulings: [],
    },
    seats: {
      title: "Abstand halten",
      captions: ["Gut: Nehmer dazwischen", "Verboten: Nachbarn"],
      rules: [
        ["Zu zweit", "sitzt ihr nie nebeneinander. Der letzte Platz liegt neben dem ersten."],
        ["Zieht Karten für die Plätze.", "Nach der ersten Karte kommen ihre beiden Nachbarn weg."],
      ],
      rulings: ["Ein Tisch darf diese Regel ausschalten, um zu sehen, was passiert."],
    },
    claim: {
      title: "Fair Play",
      captions: ["5 Ringe für 5 Reiter: Der letzte ist deiner"],
      rules: [
        ["Sag an,", "gleich nach deinem Zug, wenn dir das Gold beim nächsten Mal gehört."],
        ["Hast du recht,", "muss dein Gegenüber nehmen und kann das Gold keinem Tier zuschieben."],
        ["Liegst du falsch,", "geht die Fahrt einfach weiter."],
      ],
      rulings: [
        "Die Regel gilt, solange ein Tisch sie nicht ausschaltet.",
        "Eine Ansage stimmt, wenn genau so viele Ringe übrig sind wie Reiter, die Fahrt bis zu deinem nächsten Zug dauert und dein Gegenüber das Gold nicht mit einmal Passen holen kann.",
        "Vergisst du die Ansage, muss dein Gegenüber trotzdem nehmen, aber du gewinnst nur einen halben Goldring. Ein Tisch kann stattdessen das Passen erlauben oder die Spielleitung für dich ansagen lassen.",
      ],
    },
    limit: {
      title: "Die letzte Runde",
      captions: ["Keine Nehmer: Wer gibt nach?"],
      rules: [["Ihr könnt ausmachen,", "nach wie vielen Runden das Karussell anhält."]],
      rulings: [
        "Ist das Gold dann noch da, gewinnt niemand.",
        "Ohne Nehmer und ohne feste Rundenzahl könnten beide ewig passen. Der Tisch bietet dann an, die Fahrt zu beenden.",
      ],
    },
  },
};
