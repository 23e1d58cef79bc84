import { Heaps } from "../../parts/boards";
import { lastTurn } from "../../parts/use-match";
import { listed, say } from "../../words";
import { BinaryTable, xorText } from "../binary";
import { FillTable, type Step } from "../fill-table";
import {
  areSmallHeaps,
  takeWords,
  tapCounter,
  type Known,
  type Lesson,
  type LessonBoardProps,
} from "../lesson";

const game = { game: "subtract:2,3" };
const heapsByHand = 10;

function Board(props: LessonBoardProps) {
  const { values } = props.known;
  const refusal = (amount: number) =>
    say(
      "That would take {}, and a turn takes 2 or 3.",
      "这样是取走 {} 颗，而每次只能取 2 颗或 3 颗。",
      amount,
    );
  const rows = lastTurn(props.play)
    .parts.flat()
    .map((size, i) => {
      const n = values[Number(size)] ?? 0;
      return { name: say("Heap {}: value {}", "第 {} 堆：值为 {}", i + 1, n), n };
    });
  return (
    <>
      <Heaps {...props} refusal={refusal} />
      {props.showsIdea && values.length > 0 && <BinaryTable rows={rows} />}
    </>
  );
}

function LeastMissing({ values }: Known) {
  const ask = ({ n, options }: Step) =>
    options.length === 0
      ? say("A heap of {} has no move. What is its value?", "{} 颗时无步可走。它的值是多少？", n)
      : say(
          "From {} you can move to {}. What is its value?",
          "从 {} 可以走到 {}。它的值是多少？",
          n,
          listed(options),
        );
  const reason = ({ n, options }: Step, given: number) => {
    const clash = options.find((option) => values[option] === given);
    if (clash !== undefined)
      return say(
        "{0} is not missing: the move to {1} reaches the value {0}.",
        "{0} 并没有缺：走到 {1}，得到的值就是 {0}。",
        given,
        clash,
      );
    return given === values[n]
      ? say(
          "The least value that no move from {} reaches is {}.",
          "从 {} 出发走不到的值里，最小的是 {}。",
          n,
          given,
        )
      : say(
          "{} is missing, but so is a smaller value.",
          "{} 确实走不到，但还有更小的值也走不到。",
          given,
        );
  };
  return (
    <FillTable
      {...{ game, ask, reason }}
      title={say("Give each heap a value", "给每一堆算一个值")}
      answers={values.slice(0, heapsByHand)}
      choices={["0", "1", "2", "3"]}
      label={String}
      moral={say(
        "The heaps of value 0 are the losing ones. Now play two heaps at once, as if each were a Nim heap of its value.",
        "值为 0 的堆正好是必败态。现在同时玩两堆：把每一堆都当作尼姆博弈里的一堆，颗数就是它的值。",
      )}
    >
      <p>
        {say(
          "For several heaps, “winning” and “losing” do not say enough. So give each position a number, its Grundy value: look at the values of the positions that it can move to, and take the least of 0, 1, 2, … that is missing among them.",
          "有好几堆时，只知道每一堆“必胜”还是“必败”就不够了。我们给每个局面算一个数，叫作 SG 值：先看它一步能走到的那些局面的值，再从 0、1、2……里找出最小的、没有出现的那一个。",
        )}
      </p>
    </FillTable>
  );
}

export const lesson = (): Lesson => ({
  name: say("Grundy values", "SG 值"),
  title: say("Grundy values", "SG 值"),
  rules: [
    say(
      "There are two heaps. Each turn, take 2 or 3 counters from one of them.",
      "有两堆石子。每次选一堆，从中取走 2 颗或 3 颗。",
    ),
    say(
      "Whoever cannot move loses. A counter may be left over.",
      "无步可走的人输。石子不一定能取完。",
    ),
  ],
  intro: (known) => <LeastMissing {...known} />,

  game,
  start: "7 9",
  howToMove: tapCounter(),
  fits: areSmallHeaps,
  Board,
  words: takeWords,
  values: 25,
  why(parts, { values }) {
    const own = parts.flat().map((n) => values[Number(n)] ?? NaN);
    return own.some(isNaN)
      ? ""
      : say("The XOR of the values is {}.", "各堆的值的异或是 {}。", xorText(own));
  },

  notation: say(
    "Games that are played side by side, each turn in one of them, make a sum. A sum is losing just when the XOR of its Grundy values is 0. That holds for any games, even different ones. So all that a new game needs is the value of one heap of n counters:",
    "几个游戏摆在一起，每次只在其中一个里走，这叫游戏的和。游戏的和是必败态，当且仅当各游戏 SG 值的异或是 0。不管是什么游戏，哪怕规则各不相同，这都成立。所以遇到新游戏，只要求出一堆 n 颗石子的值就行了：",
  ),
  theorem: { ...game, grundy: true },
  showsStrategy: false,
  reason: [
    say(
      "A position of value v can move to every smaller value, since v is the least that is missing. It cannot move to v. A Nim heap of v counters is just the same.",
      "值为 v 的局面能走到每一个更小的值，因为 v 是缺的值里最小的；它又走不到 v。尼姆博弈里 v 颗的一堆，正是这样。",
    ),
    say(
      "So if the XOR of the values is 0, every move spoils that. If it is not 0, the winning move of Nim lowers one value, and such a move is there to be made.",
      "所以，各值的异或是 0 时，任何一步都会让它不再是 0；异或不是 0 时，尼姆博弈的必胜走法要把某一个值变小，而这样的一步一定存在。",
    ),
    say(
      "A move may also raise a value. That is no escape: the other player can lower it again to what it was.",
      "有的走法会让值变大，但这也没有用：对方可以再把它变回原来的值。",
    ),
    say(
      "In this game a move takes 3 at most, and the values of 5, 6 and 7 are those of 0, 1 and 2. So they repeat every 5 heaps.",
      "在这个游戏里每次最多取 3 颗，而 5、6、7 的值和 0、1、2 的值一样，所以值每隔 5 就重复一次。",
    ),
  ],

  exercise: { position: (dice) => `${dice(2, 9)} ${dice(2, 9)}` },
  probe: "4 7 8",
  program: {
    input: "{c n[c]}...",
    about: say(
      "It reads the count of heaps, and then the heaps.",
      "程序先读入堆数，再读入每一堆的颗数。",
    ),
  },
});
