import type { ChapterWords } from "../chapter";

const chapter = (words: ChapterWords) => words;

export const ringRules = {
  title: "Ring Game rules",
  summary:
    "1 or 2 players ride a carousel past a row of rings. All are silver but the last. Take or pass so that the gold one comes to you. Green dashes mark the rulings that are ours.",
  tryIt: "Try a ride",
  onward: "Seven questions to think about",
  contents: "Chapters",
  ours: "Our rulings",
  credit:
    "The Ring Game is from carouselrings.com. This version is unofficial: its words, pictures, Wizards and rulings are our own.",
  chapters: {
    riders: chapter({
      title: "Who rides",
      captions: ["A Real Player", "A Taker", "The last ring"],
      rules: [
        ["Real Players", "may choose. Toy animals fill the other positions: they are the Takers."],
        ["Position 1 starts,", "then 2, and so on. Once round is one rotation."],
        ["The gold ring wins,", "whoever gets it. Even a toy!"],
      ],
      rulings: ["Carousels have 2 to 12 positions, and up to 200 rings."],
    }),
    turn: chapter({
      title: "Take or pass",
      captions: ["Take: one ring fewer", "Pass: the ring stays"],
      rules: [
        ["On your turn,", "take the next ring, or pass and leave it for the rider behind you."],
        ["Takers", "never pass."],
      ],
      rulings: ["Only a silver ring may be passed. Whoever meets the gold takes it."],
    }),
    star: chapter({
      title: "The star",
      captions: ["13 rings: twice round, and 3 more", "The star shows where that ends"],
      rules: [
        [
          "The Current Winning Position",
          "is whoever gets the gold if everybody takes from now on.",
        ],
        ["To find it,", "count the rings round the riders. Only the remainder matters."],
        ["Every pass", "moves the star on by one position."],
      ],
      rulings: [],
    }),
    seats: chapter({
      title: "No Adjacency",
      captions: ["Good: Takers between", "Not allowed: neighbours"],
      rules: [
        ["Two players", "never ride next to each other. The last position is next to the first."],
        [
          "Draw cards for seats.",
          "After the first player draws, the two neighbouring cards are taken away.",
        ],
      ],
      rulings: ["A table may switch this rule off, to see what happens."],
    }),
    claim: chapter({
      title: "Good Sportsmanship",
      captions: ["5 rings for 5 riders: the last one is yours"],
      rules: [
        ["Claim", "right after your move, if the gold will be yours on your next turn."],
        ["If you are right,", "your rival must take, and cannot push the gold on to a toy."],
        ["If you are wrong,", "the ride just goes on."],
      ],
      rulings: [
        "This rule is on, unless a table switches it off.",
        "A claim is right when there are exactly as many rings left as riders, the ride lasts until your next turn, and your rival could not win the gold by passing once.",
        "Forget to claim, and your rival must still take, but you win only half a gold ring. A table may instead set the rival free, or have the Ringmaster claim for you.",
      ],
    }),
    limit: chapter({
      title: "The last rotation",
      captions: ["No Takers: who gives in?"],
      rules: [["A limit", "can stop the carousel after a number of rotations that you agree on."]],
      rulings: [
        "If the gold is still there when it stops, nobody wins.",
        "With no Takers and no limit, both players could pass for ever. The table then offers to end the ride.",
      ],
    }),
  },
};
