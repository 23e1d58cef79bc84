import { Heaps } from "../../parts/boards";
import { listed, say } from "../../words";
import { FillTable, type Step } from "../fill-table";
import {
  areSmallHeaps,
  takeWords,
  tapCounter,
  type Known,
  type Lesson,
  type LessonBoardProps,
} from "../lesson";

const game = { game: "subtract:1,3,4" };
const heapsByHand = 15;

function Board(props: LessonBoardProps) {
  const refusal = (amount: number) =>
    say(
      "That would take {} counters, and a turn takes 1, 3 or 4.",
      "这样要取走 {} 颗，而每次只能取 1、3 或 4 颗。",
      amount,
    );
  return <Heaps {...props} refusal={refusal} />;
}

function ColourBackwards({ values }: Known) {
  const ask = ({ n, options }: Step) =>
    options.length === 0
      ? say(
          "You face {} counters, and have no move. Is that position losing or winning?",
          "轮到你时还剩 {} 颗，你无步可走。这是必败态，还是必胜态？",
          n,
        )
      : say(
          "From {} you can move to {}. Is it losing or winning?",
          "从 {} 可以走到 {}。它是必败态，还是必胜态？",
          n,
          listed(options),
        );
  const reason = ({ n, options }: Step) => {
    const way = options.find((option) => values[option] === 0);
    if (options.length === 0)
      return say(
        "Who cannot move has lost, so {} is losing.",
        "无步可走就是输了，所以 {} 是必败态。",
        n,
      );
    return way === undefined
      ? say(
          "Every move from {0} hands your opponent a winning position, so {0} is losing.",
          "从 {0} 出发，不管怎么走，留给对方的都是必胜态，所以 {0} 是必败态。",
          n,
        )
      : say(
          "From {0} you can hand your opponent {1}, which is losing. So {0} is winning.",
          "从 {0} 可以走到 {1}，把必败态留给对方，所以 {0} 是必胜态。",
          n,
          way,
        );
  };
  return (
    <FillTable
      {...{ game, ask, reason }}
      title={say("Colour it backwards", "从终点倒着涂色")}
      answers={values.slice(0, heapsByHand).map(Math.sign)}
      choices={[say("Losing", "必败"), say("Winning", "必胜")]}
      label={(answer) => (answer === 0 ? say("L", "败") : say("W", "胜"))}
      moral={say(
        "Look at the losing positions. How far apart are they before the pattern comes again?",
        "看看必败态的位置：每隔多少，同样的图案就会再出现一次？",
      )}
    >
      <p>
        {say(
          "Rounds will not help here. But one method works for every such game: start at the end. A position is winning if some move leads to a losing one. If none does, it is losing.",
          "这一次凑不成固定的一轮了。不过有一个办法对所有这类游戏都管用：从终点倒着推。只要有一步能走到必败态，就是必胜态；一步也没有，就是必败态。",
        )}
      </p>
    </FillTable>
  );
}

export const lesson = (): Lesson => ({
  name: say("Win or lose", "必胜与必败"),
  title: say("Winning and losing positions", "必胜态与必败态"),
  rules: [
    say(
      "There is one heap of counters. Each turn, take 1, 3 or 4 of them, but never 2.",
      "有一堆石子。每次取走 1 颗、3 颗或 4 颗，但不能取 2 颗。",
    ),
    say("Whoever takes the last counter wins.", "谁取走最后一颗，谁就赢。"),
  ],

  game,
  start: "12",
  howToMove: tapCounter(),
  fits: areSmallHeaps,
  Board,
  words: takeWords,
  values: 25,
  why(parts, { values }) {
    const n = Number(parts[0]?.[0]);
    const options = [n - 4, n - 3, n - 1].filter((left) => left >= 0);
    if (parts.length !== 1 || n >= values.length || n === 0) return "";
    const losing = options.filter((left) => values[left] === 0);
    return losing.length === 0
      ? say(
          "From {} a move leads to {}, and none of them is losing.",
          "从 {} 可以走到 {}，其中没有必败态。",
          n,
          listed(options),
        )
      : say(
          "From {} a move leads to {}, and {} is losing.",
          "从 {} 可以走到 {}，其中 {} 是必败态。",
          n,
          listed(options),
          losing[0]!,
        );
  },
  keepsWhy: true,

  study: (known) => <ColourBackwards {...known} />,
  notation: say(
    "Here n counts the counters. “x ∈ A” says that x is one of the numbers in A.",
    "下面的 n 是石子数。x ∈ A 表示 x 是 A 中的某一个数。",
  ),
  theorem: game,
  reason: [
    say(
      "A move takes 4 at most, so the colour of a position depends only on the four before it.",
      "每次最多取 4 颗，所以一个局面的胜负只取决于它前面的四个局面。",
    ),
    say(
      "The colours of 7, 8, 9 and 10 are those of 0, 1, 2 and 3. So 11 has the colour of 4, then 12 that of 5, and so on for ever.",
      "7、8、9、10 的胜负和 0、1、2、3 完全一样。于是 11 和 4 一样，12 和 5 一样，一直这样重复下去。",
    ),
    say(
      "To check any list of losing positions, see that no move leads from one of them to another, and that from every other position some move leads to one of them. The next lessons do just that.",
      "要检验一批局面是不是全部的必败态，只需看两点：从其中一个走不到另一个；从其他任何局面都能一步走到其中之一。后面几课用的都是这个办法。",
    ),
  ],

  exercise: { position: (dice) => String(dice(5, 18)) },
  probe: "11",
  program: { input: "{n}...", about: say("It reads the size of a heap.", "程序读入石子数。") },
});
