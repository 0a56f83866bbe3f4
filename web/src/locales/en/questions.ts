interface Question {
  title: string;
  asks: string;
  /** What to look out for during the ride. */
  task: string;
  answer: string;
  why: string;
  /** A title for each of the solver's surveys. */
  surveys: string[];
}

const seven: Question[] = [
  {
    title: "Side by side",
    asks: "Two players ride next to each other. Is it better to be in front, or right behind?",
    task: "Try both seats. Which one can win?",
    answer: "Right behind. The one in front never wins.",
    why: "Whenever the gold is heading for the one in front, the one behind passes once, and the star hops over to them. The one in front can only help a Taker. The carousel is a circle, so position 1 is right behind the last position.",
    surveys: ["Neighbours on small and large carousels"],
  },
  {
    title: "No Takers",
    asks: "A carousel has just two seats, and a clever player on each. How does the ride end?",
    task: "Who will take the last silver ring?",
    answer: "It never ends.",
    why: "Whoever takes the last silver ring hands the gold to the other. So both pass it, round and round.",
    surveys: ["Two seats, with few rings and with many"],
  },
  {
    title: "Does a claim help?",
    asks: "The same two seats, now with Good Sportsmanship. Does that give us a winner?",
    task: "Can you get to a claim?",
    answer: "No. It still never ends.",
    why: "You cannot claim while your rival could win the gold by passing once. On two seats they always could, so nobody is ever made to take.",
    surveys: ["Two seats, with Good Sportsmanship"],
  },
  {
    title: "Mend the game",
    asks: "Invent one more rule that gets those two a winner. What could it be? The ride here has our idea built in.",
    task: "What is new? Ride on to the very end.",
    answer: "Stop the carousel after a set number of rotations.",
    why: "Position 2 has the very last turn. One rotation earlier it can claim, because position 1 would get no turn at the gold anyway. So position 1 must take the last silver ring. With too many rings, though, position 1 can just pass until the ride is over.",
    surveys: ["Two seats and a limit, with few rings and with many"],
  },
  {
    title: "Does the order matter?",
    asks: "Alone, it only matters how often you pass, not when. Is that still so with a rival?",
    task: "Pass early, then try passing late.",
    answer: "Sometimes the order matters a lot.",
    why: "Each order below wins when you ride alone at position 1. But a rival sees your passes, and adds their own. See which orders still win against best play.",
    surveys: [],
  },
  {
    title: "More ways, or fewer?",
    asks: "Count your ways to win alone. Now a rival gets on. Do you have more ways, or fewer?",
    task: "How many ways to the gold can you find?",
    answer: "Fewer, or just as many. Never more.",
    why: "A rival who cannot stop you simply takes, like a Taker. So whatever beats a rival also wins alone. But a rival can spoil many of the ways that win alone.",
    surveys: ["Every seat of the starter kits, once a rival gets on"],
  },
  {
    title: "Why do the toys win?",
    asks: "Switch off Good Sportsmanship, and let two clever players ride. A toy gets the gold! Why?",
    task: "Get the star, and watch your rival's last turn.",
    answer: "Because whoever is losing can always spoil it.",
    why: "Just before the gold comes to you, your rival has one more turn. One pass moves the star on to the rider behind you, and that is a Taker. You would do the same to them! Good Sportsmanship forbids just that last pass.",
    surveys: ["The starter kits, without Good Sportsmanship", "The starter kits, with it"],
  },
];

export const questions = {
  intro:
    "Guess first. Then try the ride against Aldebrand, the Wizard who never slips. Only then ask for the answer.",
  credit:
    "The game's author thought of the first six questions. The seventh, and all the words, are ours.",
  rideAt: (position: number) => `Ride at ${position}`,
  rideAlone: "Ride alone",
  show: "Show the answer",
  hide: "Hide the answer",
  solved: (rides: string) => `${rides} rides, solved just now`,
  watch: "See for yourself",
  findings: {
    follower: "The one behind wins",
    leader: "The one in front wins",
    first: "Position 1 wins",
    second: "Position 2 wins",
    player: "A Real Player wins",
    taker: "A Taker wins",
    nobody: "Nobody wins",
    endless: "It never ends",
    fewer: "Fewer ways",
    same: "Just as many",
    more: "More ways",
  },
  questions: seven,
};
