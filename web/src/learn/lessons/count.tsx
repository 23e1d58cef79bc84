import type { State } from "../../link";
import { Track } from "../../parts/boards";
import { Choice } from "../../parts/controls";
import { current } from "../../store";
import { listed, say } from "../../words";
import { numbersOf, type Lesson, type LessonBoardProps } from "../lesson";

function Board(props: LessonBoardProps) {
  const { most, target } = current();
  const here = Number(props.play.turns.at(-1)?.parts[0]?.[0]);
  const refusal = (n: number) =>
    n <= here
      ? say(
          "The count has reached {} already. Go on from there.",
          "已经报到 {} 了，请接着往后报。",
          here,
        )
      : say(
          "To reach {} you would say {} numbers, and a turn has {} at most.",
          "报到 {} 要连报 {} 个数，而每次最多报 {} 个。",
          n,
          n - here,
          most,
        );
  return <Track {...props} last={target} columns={most + 1} refusal={refusal} />;
}

export function lesson({ most, target }: State): Lesson {
  const game = { game: `count:${most},${target}` };
  const round = most + 1;
  const anew = { lessonMoves: [], lessonStart: "" };
  return {
    name: say("Counting", "报数"),
    title: say("The counting game", "报数游戏"),
    rules: [
      say("Two players count aloud from 1, taking turns.", "两人轮流从 1 开始往后报数。"),
      say("Each turn, say the next 1 to {} numbers.", "每次接着往后报 1 到 {} 个数。", most),
      say("Whoever says {} wins.", "谁报到目标数 {}，谁就赢。", target),
    ],
    intro: () => (
      <div class="row">
        <Choice name="most" label={say("Most in a turn", "每次最多")} also={anew} />
        <Choice name="target" label={say("Count to", "目标数")} also={anew} />
      </div>
    ),

    game,
    start: "0",
    howToMove: say("Tap the last number that you say.", "点你要报的最后一个数。"),
    fits: (parts) => parts.length === 1,
    Board,
    words: (_, { to }) => say("count to {}", "报到 {}", to.join()),
    why(parts) {
      if (parts.length !== 1) return "";
      const left = target - Number(numbersOf(parts)[0]);
      return say(
        "The target is {} = {} × {} + {} away.",
        "离目标数还差 {} = {} × {} + {}。",
        left,
        Math.floor(left / round),
        round,
        left % round,
      );
    },
    stops: (positions) =>
      say("boyi stopped on {}.", "boyi 依次停在了 {}。", listed(positions.flat())),

    hunt: {
      text: say(
        "A position is the last number said. It is losing if whoever must move from it is sure to lose, as long as the other makes no mistake. Work backwards from {}: which numbers would you like to stop on?",
        "我们把最后报出的那个数叫作局面。如果只要对方不失误，轮到走的人就一定会输，这样的局面就叫必败态。从 {} 倒着想：你希望自己停在哪些数上？",
        target,
      ),
      range: { upto: String(target) },
    },
    notation: say(
      "Here n is the last number said, and “the player to move” is the one whose turn it is. “a mod b” is the remainder when a is divided by b: 11 mod 4 = 3. A program writes % for mod, and == for =.",
      "下面的 n 是最后报出的数，“先手”指轮到走的人，“当且仅当”是说两件事总是同时成立。a mod b 表示 a 除以 b 的余数，例如 11 mod 4 = 3。程序里把 mod 写成 %，把 = 写成 ==。",
    ),
    theorem: game,
    reason: [
      say(
        "Whatever your opponent says, you can make the round add up to {0}: if they say k numbers, you say {0} − k. On the board, that is one whole row.",
        "不管对方报几个，你都能让这一轮合起来正好是 {0} 个：对方报 k 个，你就报 {0} − k 个。在棋盘上，这正好是一整行。",
        round,
      ),
      say(
        "So once you stop at the end of a row, you can stop at the end of every later row. The last of them is {}.",
        "所以，只要有一次停在某一行的末尾，你就能停在以后每一行的末尾，最后停在目标数 {} 上。",
        target,
      ),
      say(
        "Your opponent can never do the same, since one turn is too short to cover a whole row.",
        "对方却做不到，因为一次最多报的个数不够一整行。",
      ),
    ],

    exercise: { position: (dice) => String(dice(0, target - 2)) },
    probe: "6",
    program: {
      input: "{n}...",
      about: say(
        "A judge is a site that tests programs. This one reads the last number said.",
        "评测网站会用许多数据来测试程序。这个程序读入最后报出的数。",
      ),
    },
  };
}
