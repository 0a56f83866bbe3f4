import type { ChapterWords } from "../chapter";

const chapter = (words: ChapterWords) => words;

export const rulebook = {
  title: "Fringers rules",
  summary:
    "3 to 10 players, one team, no turns. Pass rings to the left until every hand looks like its card, and never let the sand run out. Green dashes mark the rulings that are ours.",
  tryIt: "Learn it in a minute",
  ownTheBox: "Play with the real box",
  contents: "Chapters",
  ours: "Our rulings",
  credit:
    "Fringers is a game by Asger Harding Granerud and Daniel Skjold Pedersen, published by Abacusspiele. This version is unofficial: its words, pictures, card layouts and rulings are our own.",
  chapters: {
    goal: chapter({
      title: "The goal",
      captions: ["From this…", "…by the card…", "…to this!"],
      rules: [
        ["You all win", "when every hand wears just what its card shows, and nothing more."],
        ["You all lose", "the moment the sand runs out."],
      ],
      rulings: [],
    }),
    setUp: chapter({
      title: "Setting up",
      captions: ["Five rings each", "A time-ring each", "Card face down"],
      rules: [
        ["The bag", "gets five rings for each player: red, yellow, turquoise, purple and black."],
        [
          "No peeking!",
          "One by one, fish out about five rings with your right hand, on three fingers or more. Left-handers too. The last player empties the bag.",
        ],
        ["Time-rings:", "line up one for each player, with the hourglass before the first."],
        [
          "Ready?",
          "Palms to the middle, thumbs to the left. Show the card, and turn the hourglass into the first time-ring.",
        ],
      ],
      rulings: [
        "We deal 3 to 7 rings a hand, mostly 4 to 6. The draw may stack equal colours.",
        "The 40 cards (10 green, 15 yellow, 15 red) are our own layouts.",
      ],
    }),
    passing: chapter({
      title: "Passing",
      captions: ["To your left neighbour", "Not on the same colour", "Not on your own hand"],
      rules: [
        ["Everybody plays at once.", "Nobody waits for a turn."],
        [
          "One ring at a time.",
          "With your left hand, take the top ring off a finger, and put it straight onto a finger of your left neighbour.",
        ],
        ["Never on its own colour.", "Red may not go right on top of red."],
        [
          "You cannot sort your own hand.",
          "So shout! Tell your right neighbour which ring you need, and where.",
        ],
      ],
      rulings: [
        "A finger holds any number of rings.",
        "Passes made together count in the order in which they reach the table.",
      ],
    }),
    hourglass: chapter({
      title: "The hourglass",
      captions: ["A late turn wins time", "An early turn loses time"],
      rules: [
        ["It holds 30 seconds.", "Anybody may turn it, at any time."],
        ["Each turn uses a time-ring.", "When they are gone, the last run has begun."],
        ["Turn late, but not too late.", "You only get the sand that has run through."],
        ["Too easy, or too hard?", "Take a time-ring away, or add one."],
      ],
      rulings: [
        "The opening turn uses the first time-ring. You may choose 1 to 20 of them.",
        "Empty sand loses, even with time-rings to spare.",
        "A second turn within a second is ignored, so two helpers use only one time-ring.",
      ],
    }),
    leaving: chapter({
      title: "Finishing",
      captions: ["Rings skip a finished hand", "The last three stay"],
      rules: [
        [
          "Is your hand right?",
          "Then you leave the circle, and your neighbours close the gap. You may still turn the hourglass, and cheer.",
        ],
        [
          "The last three stay",
          "until all three hands are right together. With three players, nobody leaves.",
        ],
      ],
      rulings: [
        "You leave at once. If one pass finishes two hands, the giver goes first, and the other only if more than three still play.",
        "Hands that are right from the start leave in seat order, down to three.",
        "The last three may break up a hand that is right.",
      ],
    }),
    colours: chapter({
      title: "Card colours",
      captions: ["Green", "Yellow", "Red"],
      rules: [
        ["Green:", "one ring on each finger. Start here."],
        ["Yellow:", "two rings share a finger, and one finger stays bare. The order counts."],
        [
          "Red:",
          "up to three rings on a finger, and one or two fingers are crossed out. Rings may start on those, but none may be put there.",
        ],
      ],
      rulings: ["The crosses that count are those on the card of the player who gets the ring."],
    }),
    levels: chapter({
      title: "Levels",
      captions: ["Easy", "Medium", "Difficult"],
      rules: [
        ["Easy:", "one card in the middle, for everybody."],
        ["Medium:", "everybody has a card of their own."],
        [
          "Difficult:",
          "your own card again, but its five rings make a tower on any one finger. Read the card from thumb to pinkie, and each finger from the palm up. The first ring goes lowest.",
        ],
      ],
      rulings: [
        "At Medium and Difficult, no two players get the same card from our deck.",
        "Beside the tower, the other fingers are bare. Crossed-out fingers still take no rings, but a right tower that was dealt there counts.",
      ],
    }),
    bling: chapter({
      title: "Bling-Bling",
      captions: ["Pass both ways", "The last move"],
      rules: [
        ["The glitter ring joins the bag,", "and you get one time-ring fewer."],
        [
          "Whoever wears it",
          "may pass to the right as well. The power moves on with the ring. A hand that wears it is never finished.",
        ],
        [
          "To win,",
          "get all other rings right, and then move the glitter ring from the top of a finger to the hourglass.",
        ],
      ],
      rulings: [
        "It works even under other rings, and may itself go either way.",
        "It has no colour, so it lies on or under any ring. It obeys the crosses.",
        "The last move counts as a move, and needs no time-ring.",
      ],
    }),
    series: chapter({
      title: "Several rounds",
      captions: ["Three in a row", "Ten points", "The ladder"],
      rules: [
        [
          "Three in a row:",
          "pick a level and a colour. Win three rounds, with new cards each time. One loss ends it.",
        ],
        [
          "Ten points:",
          "play Easy with all the cards in one pile. A win brings 1 point for green, 2 for yellow and 3 for red. Reach 10 or more. One loss ends it.",
        ],
        [
          "The ladder:",
          "win with green, yellow and red, then start the next level, up to Difficult red. If you lose, try that step again with a new card.",
        ],
      ],
      rulings: [
        "Each round has everybody back in, a new deal and all the time-rings.",
        "Bling-Bling goes with any series.",
        "The ladder is our name for the order of play that the authors advise.",
      ],
    }),
    screen: chapter({
      title: "On the screen",
      captions: ["Call for a ring", "Set your own pace"],
      rules: [
        ["Pass", "by dragging a ring, or tap it and then a finger that lights up."],
        ["Call for a ring:", "tap one of your own fingers. Your right neighbour sees the call."],
        ["Turn the hourglass", "with a tap. While a turn would lose time, it takes a long press."],
        [
          "Your own pace:",
          "make the sand longer or shorter, play with no timer, or try a tight timer that fits the deal and your speed.",
        ],
        [
          "Your own twists:",
          "make your own cards. At Medium and Difficult, hide your neighbours' cards, so that you have to talk.",
        ],
      ],
      rulings: ["All of this chapter is ours, and not part of the boxed game."],
    }),
  },
};
