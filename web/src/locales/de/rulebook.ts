import type { RulebookText } from "../rulebook";

export const rulebook: RulebookText = {
  title: "Fringers-Regeln",
  summary:
    "3 bis 10 Leute, ein Team, alle gleichzeitig. Gebt Ringe nach links, bis jede Hand wie ihre Karte aussieht, und lasst den Sand nie durchlaufen. Grün gestrichelt ist, was wir selbst festgelegt haben.",
  tryIt: "In einer Minute lernen",
  ownTheBox: "Mit dem echten Spiel spielen",
  contents: "Kapitel",
  ours: "Von uns festgelegt",
  credit:
    "Fringers ist ein Spiel von Asger Harding Granerud und Daniel Skjold Pedersen, erschienen bei Abacusspiele. Diese Fassung ist inoffiziell: Texte, Bilder, Kartenmuster und Festlegungen stammen von uns.",
  chapters: {
    goal: {
      title: "Das Ziel",
      captions: ["Aus dem hier …", "… wird nach der Karte …", "… das!"],
      rules: [
        ["Ihr gewinnt alle,", "wenn jede Hand genau das trägt, was ihre Karte zeigt."],
        ["Ihr verliert alle,", "sobald der Sand durchgelaufen ist."],
      ],
      rulings: [],
    },
    setUp: {
      title: "Aufbau",
      captions: ["Fünf Ringe pro Person", "Ein Zeitring pro Person", "Karte verdeckt"],
      rules: [
        ["In den Beutel", "kommen fünf Ringe pro Person: Rot, Gelb, Türkis, Lila und Schwarz."],
        [
          "Nicht gucken!",
          "Angelt nacheinander etwa fünf Ringe mit der rechten Hand, auf mindestens drei Finger. Auch Linkshänder. Wer zuletzt dran ist, leert den Beutel.",
        ],
        ["Zeitringe:", "Legt einen pro Person in eine Reihe, die Sanduhr steht vor dem ersten."],
        [
          "Bereit?",
          "Handfläche zur Mitte, Daumen nach links. Deckt die Karte auf und dreht die Sanduhr in den ersten Zeitring.",
        ],
      ],
      rulings: [
        "Wir verteilen 3 bis 7 Ringe pro Hand, meist 4 bis 6. Dabei dürfen gleiche Farben aufeinander landen.",
        "Die 40 Karten (10 grüne, 15 gelbe, 15 rote) haben unsere eigenen Muster.",
      ],
    },
    passing: {
      title: "Weitergeben",
      captions: [
        "An die Hand links von dir",
        "Nicht auf dieselbe Farbe",
        "Nicht an die eigene Hand",
      ],
      rules: [
        ["Alle spielen gleichzeitig.", "Niemand wartet, bis er dran ist."],
        [
          "Immer nur ein Ring.",
          "Nimm mit der linken Hand den obersten Ring von einem Finger und steck ihn gleich der Person links von dir an.",
        ],
        ["Nie auf die eigene Farbe.", "Rot darf nicht direkt auf Rot."],
        [
          "Deine Hand darfst du nicht selbst sortieren.",
          "Also ruf! Sag der Person rechts von dir, welchen Ring du wo brauchst.",
        ],
      ],
      rulings: [
        "Auf einen Finger passen beliebig viele Ringe.",
        "Gleichzeitige Züge zählen in der Reihenfolge, in der sie am Tisch ankommen.",
      ],
    },
    hourglass: {
      title: "Die Sanduhr",
      captions: ["Spät drehen bringt Zeit", "Früh drehen kostet Zeit"],
      rules: [
        ["Sie läuft 30 Sekunden.", "Alle dürfen sie jederzeit umdrehen."],
        ["Jedes Drehen kostet einen Zeitring.", "Sind alle weg, ist das der letzte Lauf."],
        ["Dreht spät, aber nicht zu spät.", "Ihr bekommt nur den Sand, der schon unten ist."],
        ["Zu leicht oder zu schwer?", "Nehmt einen Zeitring weg oder legt einen dazu."],
      ],
      rulings: [
        "Das Drehen am Start verbraucht den ersten Zeitring. Ihr könnt 1 bis 20 wählen.",
        "Ist der Sand durch, habt ihr verloren, auch wenn noch Zeitringe übrig sind.",
        "Ein zweites Drehen innerhalb einer Sekunde zählt nicht. So verbrauchen zwei Helfer nur einen Zeitring.",
      ],
    },
    leaving: {
      title: "Fertig werden",
      captions: ["Fertige Hände werden übersprungen", "Die letzten drei bleiben"],
      rules: [
        [
          "Deine Hand stimmt?",
          "Dann verlässt du den Kreis, und die anderen rücken zusammen. Die Sanduhr drehen und anfeuern darfst du weiter.",
        ],
        [
          "Die letzten drei bleiben,",
          "bis alle drei Hände zugleich stimmen. Zu dritt geht also niemand.",
        ],
      ],
      rulings: [
        "Du gehst sofort. Macht ein Zug zwei Hände fertig, geht zuerst die gebende, und die andere nur, wenn noch mehr als drei spielen.",
        "Hände, die von Anfang an stimmen, gehen in der Sitzreihenfolge, bis drei übrig sind.",
        "Die letzten drei dürfen eine fertige Hand wieder verändern.",
      ],
    },
    colours: {
      title: "Kartenfarben",
      captions: ["Grün", "Gelb", "Rot"],
      rules: [
        ["Grün:", "Ein Ring an jedem Finger. Fangt damit an."],
        ["Gelb:", "Zwei Ringe teilen sich einen Finger, einer bleibt leer. Die Reihenfolge zählt."],
        [
          "Rot:",
          "Bis zu drei Ringe an einem Finger, und ein oder zwei Finger sind durchgestrichen. Am Start dürfen dort Ringe stecken, aber keiner darf dazukommen.",
        ],
      ],
      rulings: ["Es zählen die Kreuze auf der Karte der Person, die den Ring bekommt."],
    },
    levels: {
      title: "Stufen",
      captions: ["Leicht", "Mittel", "Schwer"],
      rules: [
        ["Leicht:", "Eine Karte in der Mitte gilt für alle."],
        ["Mittel:", "Jeder hat eine eigene Karte."],
        [
          "Schwer:",
          "Wieder eine eigene Karte, aber ihre fünf Ringe werden ein Turm auf einem beliebigen Finger. Lies die Karte vom Daumen zum kleinen Finger, jeden Finger von unten nach oben. Der erste Ring kommt ganz nach unten.",
        ],
      ],
      rulings: [
        "Bei Mittel und Schwer bekommen nie zwei dieselbe Karte aus unserem Stapel.",
        "Neben dem Turm bleiben alle Finger leer. Auf durchgestrichene Finger darf weiter kein Ring, aber ein richtiger Turm, der dort von Anfang an steckt, gilt.",
      ],
    },
    bling: {
      title: "Bling-Bling",
      captions: ["In beide Richtungen", "Der letzte Zug"],
      rules: [
        ["Der Glitzerring kommt mit in den Beutel,", "und ihr habt einen Zeitring weniger."],
        [
          "Wer ihn trägt,",
          "darf auch nach rechts geben. Diese Kraft wandert mit dem Ring. Eine Hand mit Glitzerring ist nie fertig.",
        ],
        [
          "Zum Gewinnen",
          "müssen alle anderen Ringe stimmen. Dann kommt der Glitzerring von ganz oben an einem Finger auf die Sanduhr.",
        ],
      ],
      rulings: [
        "Er wirkt auch unter anderen Ringen und darf selbst in beide Richtungen wandern.",
        "Er hat keine Farbe, passt also auf und unter jeden Ring. Die Kreuze gelten auch für ihn.",
        "Der letzte Zug zählt mit und kostet keinen Zeitring.",
      ],
    },
    series: {
      title: "Mehrere Runden",
      captions: ["Drei in Folge", "Zehn Punkte", "Die Leiter"],
      rules: [
        [
          "Drei in Folge:",
          "Wählt Stufe und Farbe. Gewinnt drei Runden, jede mit neuen Karten. Eine Niederlage, und es ist vorbei.",
        ],
        [
          "Zehn Punkte:",
          "Spielt Leicht mit allen Karten in einem Stapel. Ein Sieg bringt 1 Punkt bei Grün, 2 bei Gelb und 3 bei Rot. Schafft 10 oder mehr. Eine Niederlage, und es ist vorbei.",
        ],
        [
          "Die Leiter:",
          "Gewinnt mit Grün, Gelb und Rot, dann kommt die nächste Stufe, bis Schwer mit Rot. Verliert ihr, wiederholt ihr die Sprosse mit einer neuen Karte.",
        ],
      ],
      rulings: [
        "In jeder Runde sind alle wieder dabei, mit neu verteilten Ringen und allen Zeitringen.",
        "Bling-Bling passt zu jeder Serie.",
        "Die Leiter ist unser Name für die Reihenfolge, die die Autoren empfehlen.",
      ],
    },
    screen: {
      title: "Am Bildschirm",
      captions: ["Ruf nach einem Ring", "Wählt euer Tempo"],
      rules: [
        [
          "Weitergeben:",
          "Zieh einen Ring, oder tippe auf ihn und dann auf einen leuchtenden Finger.",
        ],
        ["Rufen:", "Tippe auf einen deiner Finger. Die Person rechts von dir sieht den Ruf."],
        [
          "Die Sanduhr",
          "drehst du mit einem Tippen. Solange das Zeit kostet, musst du lange drücken.",
        ],
        [
          "Euer Tempo:",
          "Macht den Sand länger oder kürzer, spielt ohne Uhr, oder probiert die knappe Zeit, die zu den Ringen und eurem Tempo passt.",
        ],
        [
          "Eure Ideen:",
          "Baut eigene Karten. Bei Mittel und Schwer könnt ihr die Karten der anderen verdecken, dann müsst ihr reden.",
        ],
      ],
      rulings: ["Dieses ganze Kapitel stammt von uns und gehört nicht zum Schachtelspiel."],
    },
  },
};
