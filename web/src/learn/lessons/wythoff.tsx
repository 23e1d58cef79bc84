import { Plane } from "../../parts/boards";
import { positionText } from "../../parts/wording";
import { say, sentences } from "../../words";
import { numbersOf, type Lesson, type LessonBoardProps } from "../lesson";
import { FloatingPoint, FourFacts, Pairs } from "../wythoff-cards";

/** The board that the lesson starts on, and the largest that is drawn. */
const [side, largestSide] = [12, 21];

function Board(props: LessonBoardProps) {
  const refusal = () =>
    say(
      "The queen moves left, down, or diagonally down and left. Tap a square with a dot.",
      "皇后只能向左、向下或向左下方斜着走。请点有圆点的格子。",
    );
  return <Plane {...props} names={["a", "b"]} refusal={refusal} />;
}

export const lesson = (): Lesson => ({
  name: say("Wythoff", "威佐夫"),
  title: say("Wythoff’s game", "威佐夫博弈"),
  rules: [
    say(
      "There are two heaps, of a and b counters. Take any number from one of them, or the same number from both.",
      "有两堆石子，分别是 a 颗和 b 颗。每次从一堆里取走任意多颗，或者从两堆里取走同样多颗。",
    ),
    say(
      "On a board, (a, b) is a queen’s column and row. She moves left, down, or diagonally down and left.",
      "把 (a, b) 看成棋盘上皇后所在的列和行，取石子就是让皇后向左、向下或向左下方斜着走。",
    ),
    say("Whoever brings her to the corner (0, 0) wins.", "谁把皇后走到角上的 (0, 0)，谁就赢。"),
  ],

  game: { game: "wythoff" },
  start: "11 9",
  howToMove: say(
    "Tap a square with a dot to move the queen there.",
    "点一个有圆点的格子，把皇后走过去。",
  ),
  fits: (parts) => parts.flat().every((n) => Number(n) < largestSide),
  Board,
  words: (_, { to }) => say("move the queen to {}", "把皇后走到 {}", positionText(to.flat())),
  why(parts, { losing }) {
    const [a = 0n, b = 0n] = numbersOf(parts);
    const pair = losing.find(([x = "", y = ""]) => BigInt(x) - BigInt(y) === a - b);
    return sentences(
      say("The heaps differ by {}.", "两堆相差 {} 颗。", a > b ? a - b : b - a),
      pair &&
        say(
          "The losing square on that diagonal is {}.",
          "这条斜线上的必败态是 {}。",
          positionText(pair),
        ),
    );
  },
  keepsWhy: true,
  stops: (positions) =>
    say(
      "boyi left the queen on {}.",
      "boyi 依次把皇后停在了 {}。",
      positions.map(positionText).join(" "),
    ),

  hunt: {
    text: say(
      "Colour the board backwards. The corner is losing, so every square from which the queen reaches it is winning. Which is the nearest square that is left?",
      "倒着给棋盘涂色。角上的格子是必败态，所以能一步走到它的格子都是必胜态。剩下的格子里，哪个离角最近？",
    ),
    range: { upto: String(side - 1), ordered: true },
  },
  study: () => (
    <>
      <Pairs />
      <FourFacts />
    </>
  ),
  notation: say(
    "The golden ratio φ is (1 + √5) ÷ 2, about 1.618. ⌊x⌋ is x rounded down: ⌊2φ⌋ = ⌊3.236…⌋ = 3. In the code, min gives the smaller number, abs drops the sign, ^ is a power, and isqrt a square root rounded down.",
    "黄金比 φ = (1 + √5) ÷ 2，约等于 1.618。⌊x⌋ 表示把 x 向下取整，例如 ⌊2φ⌋ = ⌊3.236…⌋ = 3。代码里的 min 是取较小的数，abs 是绝对值，^ 是乘方，isqrt 是开平方后向下取整。",
  ),
  theorem: { game: "wythoff" },
  showsStrategy: false,
  reason: [
    say(
      "Pair i has the difference i, and every positive number is in just one pair. The four facts show that such pairs are exactly the losing positions.",
      "第 i 对的两个数相差 i，每个正整数恰好出现在一对里。四条性质说明，这些数对正好就是全部的必败态。",
    ),
    say(
      "Of the numbers up to N, about N ÷ φ have the form ⌊iφ⌋, and about N ÷ φ² the form ⌊iφ²⌋. As 1 ÷ φ + 1 ÷ φ² = 1, that is N in all. Counted with care, the two lists hold every positive number once.",
      "在 1 到 N 里，形如 ⌊iφ⌋ 的数约有 N ÷ φ 个，形如 ⌊iφ²⌋ 的数约有 N ÷ φ² 个。因为 1 ÷ φ + 1 ÷ φ² = 1，两种合起来正好是 N 个。仔细数一数可以证明：每个正整数在这两列数里恰好出现一次。",
    ),
    say(
      "The golden ratio also has φ² = φ + 1, so those two numbers differ by i. They must be the pairs that you built above.",
      "黄金比还满足 φ² = φ + 1，所以这两个数正好相差 i。它们就是你在上面造出来的那些数对。",
    ),
  ],

  exercise: {
    position(dice) {
      const a = dice(1, 7);
      return dice(0, 1) ? `${a} ${dice(2, side - 1)}` : `${Math.round(1.6 * a)} ${a}`;
    },
  },
  probe: "5 8",
  last: <FloatingPoint />,
  program: { input: "{a b}...", about: say("It reads the two heaps.", "程序读入两堆石子的颗数。") },
});
