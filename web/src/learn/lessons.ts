// The lessons' prose. Their boards, verdicts and theorems come from the engine.
import type { Questions } from "../engine/protocol";
import type { State } from "../link";
import { t } from "../words";

export interface Lesson {
  name: string;
  title: string;
  rules: string[];
  howToMove: string;
  game: string;
  start: string;
  /** Which losing positions there are to find. */
  range: Omit<Questions["losing"], "game">;
  hunt: string;
  theorem: Questions["discover"];
  notation: string;
  reason: string[];
  /** What the box for any position holds at first. */
  probe: string;
}

export function lessons({ most, target }: State): Record<State["lesson"], Lesson> {
  const counting = `count:${most},${target}`;
  return {
    count: {
      name: t("Counting"),
      title: t("The counting game"),
      rules: [
        t("Two players count aloud from 1, taking turns."),
        t("Each turn, say the next 1 to {} numbers.", most),
        t("Whoever says {} wins.", target),
      ],
      howToMove: t("Tap the last number that you say."),
      game: counting,
      start: "0",
      range: { upto: String(target) },
      hunt: t(
        "A position is the last number said. It is losing if whoever must move from it loses against best play. Work backwards from {}: which numbers would you like to stop on?",
        target,
      ),
      theorem: { game: counting },
      notation: t("Here n is the last number said, % gives the remainder, and == means equals."),
      reason: [
        t(
          "Whatever your opponent says, you can make the round add up to {0}: if they say k numbers, you say {0} − k.",
          most + 1,
        ),
        t(
          "So once you stop on a number that is a whole count of such rounds from {}, you can stop on every later one, and the last of them wins.",
          target,
        ),
        t(
          "Your opponent can never do the same, since one turn is too short to cover a whole round.",
        ),
      ],
      probe: "6",
    },
    bash: {
      name: t("Bash"),
      title: t("The Bash game"),
      rules: [
        t("There is one heap of counters, and two players take turns."),
        t("Each turn, take 1 to {} counters.", most),
        t("Whoever takes the last counter wins."),
      ],
      howToMove: t("Tap a counter to take it and those after it."),
      game: `bash:${most}`,
      start: "19",
      range: { upto: "19" },
      hunt: t(
        "A position is losing if whoever must move from it loses against best play. An empty heap is one. How many counters would you like to leave?",
      ),
      theorem: { game: "bash" },
      notation: t(
        "Here n counts the counters, m is the most in a turn, and % gives the remainder.",
      ),
      reason: [
        t(
          "Let m be the most that one turn may take, and set the n counters out in groups of m + 1.",
        ),
        t(
          "If there are only whole groups, any move breaks one. The other player takes the rest of that group, and in the end the last counter.",
        ),
        t(
          "If some counters are left over, there are at most m of them. Take just those, and your opponent faces whole groups.",
        ),
      ],
      probe: "10^18+7",
    },
    wythoff: {
      name: t("Wythoff"),
      title: t("Wythoff’s game"),
      rules: [
        t("There are two heaps. Take any number from one of them, or the same number from both."),
        t(
          "On a board, the heaps are a queen’s column and row. She moves left, down, or diagonally down and left.",
        ),
        t("Whoever brings her to the corner (0, 0) wins."),
      ],
      howToMove: t("Tap a square with a dot to move the queen there."),
      game: "wythoff",
      start: "11 9",
      range: { upto: "11", ordered: true },
      hunt: t(
        "A square is losing if whoever must move from it loses against best play. The corner is one. Which is the nearest square from which the queen cannot reach it?",
      ),
      theorem: { game: "wythoff" },
      notation: t(
        "The golden ratio is about 1.618. ⌊x⌋ is x rounded down, and isqrt is the square root rounded down.",
      ),
      reason: [
        t(
          "Pair i has the difference i, and every positive number is in just one pair. The four facts show that such pairs are exactly the losing positions.",
        ),
        t(
          "The golden ratio has 1/φ + 1/φ² = 1. By Beatty’s theorem, the numbers ⌊iφ⌋ and ⌊iφ²⌋ then cover every positive number once.",
        ),
        t(
          "It also has φ² = φ + 1, so those two differ by i. They must be the pairs that you built above.",
        ),
      ],
      probe: "10^20 16*10^19",
    },
    nim: {
      name: t("Nim"),
      title: t("The game of Nim"),
      rules: [
        t("There are several heaps, and two players take turns."),
        t("Each turn, take any number of counters from one heap."),
        t("Whoever takes the last counter wins."),
      ],
      howToMove: t("Tap a counter to take it and those after it."),
      game: "nim",
      start: "3 5 7",
      range: { upto: "7", heaps: "3" },
      hunt: t(
        "A position is losing if whoever must move from it loses against best play. Begin with two heaps: when can you copy your opponent’s every move?",
      ),
      theorem: { game: "nim", heaps: "3" },
      notation: t("Here a, b and c are the heaps, and xor adds in binary without carrying."),
      reason: [
        t(
          "Write the heaps in binary, one above another. Their XOR has a 1 in each column with an odd count of 1s. The same reasoning holds for any count of heaps.",
        ),
        t("If every column is even, a move changes just one row, and so makes some column odd."),
        t(
          "Otherwise, choose a heap with a 1 in the leftmost odd column, and flip its digits in all the odd columns. That makes the heap smaller, and every column even.",
        ),
      ],
      probe: "12 25 30",
    },
  };
}
