import type { ExploreText } from "../explore";
import { formatsFor } from "../format";

const { count, list } = formatsFor("de");
const rings = (number: number) => count(number, "Ring", "Ringe");
const inTurns = (number: number) => count(number, "Zug", "Zügen");
const seats = (players: readonly number[]) => list(players.map(String));

export const explore: ExploreText = {
  you: "Du",
  rider: (position) => `Platz ${position}`,
  letters: { T: "N", P: "P" },
  solving: "Wird ausgerechnet …",
  askAgain: "Noch einmal versuchen",
  links: {
    broken: "Dieser Link ist kaputt.",
    number: (name, min, max) => `„${name}“ muss eine ganze Zahl von ${min} bis ${max} sein.`,
    flag: (name) => `„${name}“ muss yes oder no sein.`,
    players: "„players“ muss einen Platz nennen oder zwei.",
    letters: (name) => `In „${name}“ darf nur T (nehmen) und P (passen) stehen.`,
    impossible: "Die Züge in diesem Link passen nicht zur Fahrt.",
    afresh: "Fahrt aussuchen",
  },
  setup: {
    size: (positions, size) => `${positions} Plätze · ${rings(size)}`,
    seats: (players) => `${players.length > 1 ? "zu zweit" : "allein"} auf ${seats(players)}`,
    fair: "mit Fair Play",
    unfair: "ohne Fair Play",
    limit: (rotations) => count(rotations, "Runde", "Runden"),
  },
  endings: {
    rider: (position) => `Platz ${position} gewinnt`,
    taker: (position) => `Nehmer ${position} gewinnt`,
    nobody: "Niemand gewinnt",
    endless: "Es hört nie auf",
  },
  count: {
    atStart: "Am Anfang",
    rings: (left) => `Noch ${rings(left)}:`,
    rotations: (whole) => count(whole, "ganze Runde", "ganze Runden"),
    remainder: (rest) => (rest ? `und Rest ${rest}` : "und kein Rest"),
    lands: (first, lands) => `Zähl ab Platz ${first} reihum: Das Gold landet auf Platz ${lands}.`,
  },
  ride: {
    leave: "Fahrt verlassen",
    undo: "Zug zurück",
    restart: "Von vorn",
    review: "Rückblick auf die Fahrt",
    stuck: "Wenn niemand nachgibt, geht das ewig so weiter.",
  },
  review: {
    title: "Rückblick",
    unfinished: "Diese Fahrt ging nicht bis zum Ende",
    whose: "Wessen Fahrt?",
    slips: "In diesen Runden ist er entwischt",
    slippedIn: (rotation) => `der Sieg ist dir in Runde ${rotation} entwischt`,
    neverAlone: "diese Fahrt war nicht zu gewinnen",
    headlines: {
      flawless: "kein Fehler. Gut gefahren!",
      half: "du hast gewonnen, aber nur einen halben Ring",
      "let-in": "du hast mit etwas Glück gewonnen",
      never: "du hattest nie einen sicheren Sieg",
      "still-open": "das Gold kann noch dir gehören",
    },
    stories: {
      flawless: "Das Gold war von Anfang an zu holen, und du hast es nie losgelassen.",
      half: "Du hast die Ansage vergessen. Sag an, wenn für jeden Platz genau ein Ring übrig ist.",
      "let-in": "Dein Gegenüber hätte dich aufhalten können, hat es aber verpasst.",
      never: "Du hast also keinen Sieg verschenkt. Die Rechnung zeigt, warum.",
      "still-open": "Von dort, wo die Fahrt anhielt, führt ein sicherer Weg zum Gold.",
    },
    moment: (rotation, left, took) =>
      `In Runde ${rotation} waren noch ${rings(left)} da, und du hast ${took ? "genommen" : "gepasst"}.`,
    shouldHave: (take) => `Mit ${take ? "Nehmen" : "Passen"} hättest du den Sieg behalten.`,
    missedClaim:
      "Das war richtig! Aber du hast nicht angesagt, und so durfte dein Gegenüber passen.",
    made: (took) => (took ? "Du hast genommen" : "Du hast gepasst"),
    other: (take) => (take ? "Wenn du nimmst" : "Wenn du passt"),
    reasons: {
      none: (short, chances) =>
        short
          ? `Bis zu dir musst du ${short}-mal passen, und du kannst es noch ${chances}-mal. Das klappt!`
          : "Das bist du!",
      "too-few-turns": (short, chances) =>
        `Bis zu dir müsstest du ${short}-mal passen, aber du kannst es ${chances ? `nur noch ${chances}-mal` : "gar nicht mehr"}.`,
      "ride-ends": () => "Die Fahrt ist aus, bevor das Gold bei dir sein kann.",
      rival: (short) =>
        `${short ? `Allein müsstest du nur ${short}-mal passen.` : "Das bist du, vorerst."} Aber dein Gegenüber kann auch passen und das Gold an dir vorbeischieben.`,
    },
    bestPlay: (ending) => `Bei bestem Spiel: ${ending}.`,
    tryAgain: "Ab hier noch einmal",
    rideAgain: "Noch einmal fahren",
    tryTogether: "Zu zweit versuchen",
    watch: "Jeden Zug ansehen",
    explore: "Dieses Karussell erforschen",
  },
  explorer: {
    setup: "Der Aufbau",
    seatsAndRules: "Sitzplätze und Regeln",
    players: "Wer spielt?",
    playerCounts: { one: "Allein", two: "Zu zweit" },
    underBestPlay: (length) =>
      length === null ? "wenn beide ihr Bestes geben" : `bei bestem Spiel, nach ${inTurns(length)}`,
    ifAllTake: "Wenn alle nehmen",
    ride: "Losfahren",
    watch: "Bestes Spiel ansehen",
    ways: (ways) => `${ways} ${ways === "1" ? "Gewinnweg" : "Gewinnwege"}`,
    waysHelp: (position, rival) =>
      `Die Züge von Platz ${position}${rival ? " gegen bestes Spiel" : ""}: N heißt nehmen, P passen. Tipp einen Weg an und schau zu.`,
    noWays: (rival) =>
      rival
        ? "Keiner der beiden kann sich das Gold sichern."
        : "Kein Nehmen und Passen bringt das Gold auf diesen Platz.",
    noChoice: "Das Gold kommt sofort",
    more: "Mehr zeigen",
    firstOnly: (listed) => `Das sind die ersten ${listed}.`,
    colours: "Jeder Knopf zeigt, wohin sein Zug bei bestem Spiel führt.",
    wins: "Gewinnt",
    inTurns: (length) => `in ${inTurns(length)}`,
    star: (position) => `Stern auf ${position}`,
    trail: "Die Züge bis jetzt",
    worths: { win: "gewinnt", miss: "keiner der Spielenden gewinnt", loss: "verliert" },
    made: (position, took, worth, mistake) =>
      `Platz ${position} hat ${took ? "genommen" : "gepasst"}: ${worth}${mistake ? ", ein Fehler" : ""}. Zurück vor diesen Zug.`,
  },
  map: {
    title: "Wer gewinnt?",
    help: (positions) =>
      `Jedes Feld ist eine Fahrt und zeigt, welcher Platz sie gewinnt. Alle ${positions} Ringe kommt eine Lücke: eine Runde. Siehst du ein Muster? Tipp ein Feld an, um es zu öffnen.`,
    seats: "Plätze",
    player: (player) => (player ? `Person ${player}` : "Wer spielt"),
    taker: "Ein Nehmer",
    cell: (size, players) => `${rings(size)}, auf Platz ${seats(players)}:`,
    passes: "So oft passen",
    withPasses: (needed) => (needed ? ` mit ${needed}-mal Passen` : ""),
    fewer: "Weniger Ringe",
    more: "Mehr Ringe",
  },
};
