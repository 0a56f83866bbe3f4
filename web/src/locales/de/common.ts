import type { common as english } from "../en/common";

export const common: typeof english = {
  appName: "Ringtable",
  tagline: "Zwei Ringspiele für eure Handys",
  close: "Schließen",
  back: "Zurück",
  keepIt: "Nein, zurück",
  settings: {
    title: "Einstellungen",
    language: "Sprache",
    sound: "Ton und Vibration",
    leftHanded: "Für Linkshänder",
  },
  share: {
    copy: "Kopieren",
    send: "Teilen",
    copied: "Kopiert!",
    copyByHand: "Halte den Text gedrückt, um ihn zu kopieren.",
  },
  less: (what) => `${what}: weniger`,
  more: (what) => `${what}: mehr`,
  notANumber: (min, max) => `Gib eine ganze Zahl von ${min} bis ${max} ein`,
  givenTwice: (name) => `„${name}“ steht zweimal im Link, mit verschiedenen Werten.`,
  games: {
    fringers: {
      title: "Fringers",
      more: "Mehr Fringers",
      players: "Bis zu 10 Leute, ein Team",
      pitch:
        "Gebt Ringe von Hand zu Hand, alle zugleich, bis jede Hand zu ihrer Karte passt. Schnell, der Sand läuft!",
    },
    carousel: {
      title: "Das Ringspiel",
      more: "Mehr vom Ringspiel",
      players: "Allein oder zu zweit",
      pitch:
        "Fahr Karussell und nimm die Silberringe oder lass sie hängen, damit der Goldring zu dir kommt.",
    },
  },
  home: {
    backTo: (code) => `Zurück zu Tisch ${code}`,
    playNow: "Losspielen",
    someone: "Gast",
    host: "Tisch eröffnen",
    open: "Los geht's",
    pages: {
      "carousel/rules": "Regeln",
      "carousel/explorer": "Erforschen",
      "carousel/questions": "Sieben Fragen",
      "fringers/tutorial": "In einer Minute lernen",
      "fringers/rules": "Regeln",
      "fringers/puzzle": "Rätsel",
      "fringers/daily": "Rätsel des Tages",
      "fringers/box": "Mit dem echten Spiel",
      "fringers/replay": "Rückblick öffnen",
      "carousel/ringmaster": "Spielleitung",
      "carousel/print": "Auf Papier",
      "carousel/lesson": "Der Goldtrick",
      "carousel/path": "Rätselweg",
    },
    credits:
      "Inoffizielle Fassungen mit eigenen Bildern und Texten. Fringers ist von Asger Harding Granerud und Daniel Skjold Pedersen (Abacusspiele). Das Ringspiel (The Ring Game) stammt von carouselrings.com.",
  },
  connection: {
    connecting: "Der Tisch wird gesucht …",
    reconnecting: "Verbindung weg. Neuer Versuch …",
    stillTrying: "Noch keine Verbindung. Bist du im richtigen WLAN?",
    socketBlocked:
      "Das Spiel ist da, aber ein Proxy oder eine Firewall sperrt seinen WebSocket. Sag es denen, die es betreiben.",
    unreachable: "Das Spiel antwortet nicht. Prüfe das WLAN.",
    waiting: {
      offline: "Dieses Gerät ist offline. Mit Netz geht es weiter.",
      unreachable: "Das Spiel antwortet nicht. Prüfe das WLAN. Neuer Versuch …",
      serverDown: "Der Spiel-Computer ist aus oder startet neu. Neuer Versuch …",
      intercepted: "Eine Anmeldeseite oder ein Filter ist im Weg. Neuer Versuch …",
      busy: "Der Spiel-Computer hat viel zu tun. Neuer Versuch …",
    },
    home: "Zur Startseite",
    noSuchPage: "Diese Seite gibt es nicht.",
    incomplete: "Ein Teil dieser Seite ist nicht angekommen. Vielleicht sperrt ihn ein Filter.",
    reload: "Neu laden",
    broken: "Hoppla, diese Seite ist gestolpert. Lade sie neu: Dein Platz bleibt dir.",
    goodbye: {
      "no-such-table": "Kein Tisch hat diesen Code. Prüfe die Buchstaben.",
      "wrong-protocol": "Ringtable wurde aktualisiert.",
      "bad-hello": "Der Tisch hat dich nicht gehört.",
      "not-stored": "Der Computer mit Ringtable kann seine gespeicherten Spiele nicht öffnen.",
    },
  },
};
