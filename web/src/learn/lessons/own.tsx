import { rulesFile } from "../../engine/protocol";
import { Heaps } from "../../parts/boards";
import { Listing } from "../../parts/controls";
import { clean } from "../../solve/examples";
import { openGame } from "../../store";
import { say } from "../../words";
import {
  areSmallHeaps,
  numbersOf,
  takeWords,
  tapCounter,
  type Lesson,
  type LessonBoardProps,
} from "../lesson";
import { WriteRules } from "../write-rules";

const rules = "position n\ntake (k) for k in powers(2)\n";
const game = { game: rulesFile, rules };
const input = "{n}...";

function Board(props: LessonBoardProps) {
  const refusal = (amount: number) =>
    say(
      "That would take {} counters, which is not one of 1, 2, 4, 8, …",
      "这样要取走 {} 颗，而它不是 1、2、4、8……中的数。",
      amount,
    );
  return <Heaps {...props} refusal={refusal} />;
}

function FromStatement() {
  const ways = [
    "take (k) for k in {1, 3, 4}",
    "take (k) for k in 2..5",
    "take (3) if n % 2 == 1",
    "last mover loses",
  ];
  return (
    <section class="card">
      <h2>{say("From the statement to rules", "把题目写成规则")}</h2>
      <ol class="steps">
        <li>
          {say(
            "What must you know to go on with a game? Here just the count of counters. Name it after “position”.",
            "要把一局接着下完，需要知道什么？这里只需要知道石子数。在 position 后面给它起个名字。",
          )}
        </li>
        <li>
          {say(
            "What can a move do? “take” subtracts, and “for” goes through the choices.",
            "每一步能做什么？take 表示取走多少，for 列出所有的选择。",
          )}
        </li>
        <li>
          {say(
            "Who wins? Unless you say otherwise, the player who cannot move loses.",
            "怎样算赢？如果不另外说明，就是无步可走的人输。",
          )}
        </li>
      </ol>
      <Listing label={say("The rules", "规则")} text={rules} />
      <p>
        {say(
          "That is all: boyi plays by these two lines, and finds their theorem. Other problems may need a list of amounts, a range, a condition, or the other ending:",
          "这就写完了。boyi 会照这两行来对弈，并找出定理。别的题目可能要用到下面这些写法，依次是：列出几个数、给出范围、加上条件、改成走最后一步的人输。",
        )}
      </p>
      <Listing label={say("More ways to write a rule", "更多写法")} text={ways.join("\n")} />
    </section>
  );
}

function Onward() {
  const solve = () =>
    openGame({
      ...clean,
      source: "rules",
      rules,
      position: "10",
      tab: "program",
      input,
      sample: "1\n3\n",
    });
  return (
    <section class="card">
      <h2>{say("Now your own problem", "轮到你自己的题目了")}</h2>
      <p>
        {say(
          "In Solve, change these rules to those of your problem. Type its sample input, compare the output, and copy the program. If boyi says “Conjecture”, the pattern fits the small positions but has no proof.",
          "到“求解”里，把这几行改成你那道题的规则。输入题目的样例，核对输出，再复制程序。如果 boyi 说的是“猜想”，就表示这个规律符合小的局面，但还没有被证明。",
        )}
      </p>
      <div class="row">
        <button class="primary" onClick={solve}>
          {say("Open it in Solve", "到“求解”里打开")}
        </button>
      </div>
    </section>
  );
}

export const lesson = (): Lesson => ({
  name: say("Your own", "自己的游戏"),
  title: say("Your own game", "你自己的游戏"),
  rules: [
    say(
      "Here is a contest problem, HDU 1847. There is a heap of n counters, and each turn takes 1, 2, 4, 8, … of them.",
      "这是一道竞赛题（HDU 1847）：有一堆 n 颗石子，每次取走 1 颗、2 颗、4 颗、8 颗……",
    ),
    say(
      "Whoever takes the last counter wins. Given n, who wins?",
      "谁取走最后一颗，谁就赢。给定 n，问谁会赢。",
    ),
  ],
  intro: () => <FromStatement />,

  game,
  start: "13",
  howToMove: tapCounter(),
  fits: areSmallHeaps,
  Board,
  words: takeWords,
  keepsWhy: true,
  why(parts) {
    const [n = 0n, ...more] = numbersOf(parts);
    return more.length > 0 ? "" : say("{} mod 3 = {}.", "{} mod 3 = {}。", n, n % 3n);
  },

  hunt: {
    text: say(
      "Faced with a new game, first list its small losing positions, and guess the pattern.",
      "遇到新游戏，先列出小的必败态，猜一猜规律。",
    ),
    range: { upto: "13" },
  },
  notation: say(
    "Nobody told boyi the answer. It found the pattern from the two lines, and proved it for every n.",
    "没有人把答案告诉 boyi。它根据那两行规则找出了规律，并证明了它对所有的 n 都成立。",
  ),
  theorem: game,
  reason: [
    say(
      "None of 1, 2, 4, 8, … is a multiple of 3. So no move leads from one multiple of 3 to another.",
      "1、2、4、8……都不是 3 的倍数，所以从 3 的倍数出发，走不到另一个 3 的倍数。",
    ),
    say(
      "From any other heap, take 1 or 2, and leave a multiple of 3.",
      "如果石子数不是 3 的倍数，取走 1 颗或 2 颗，就能留下 3 的倍数。",
    ),
  ],

  exercise: { Own: WriteRules },
  probe: "20",
  program: { input, about: say("It reads the size of a heap.", "程序读入石子数。") },
  last: <Onward />,
});
