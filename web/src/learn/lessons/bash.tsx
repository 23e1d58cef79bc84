import type { State } from "../../link";
import { Heaps } from "../../parts/boards";
import { Choice } from "../../parts/controls";
import { current } from "../../store";
import { listed, say } from "../../words";
import {
  areSmallHeaps,
  numbersOf,
  takeWords,
  tapCounter,
  type Lesson,
  type LessonBoardProps,
} from "../lesson";

function Board(props: LessonBoardProps) {
  const { most } = current();
  const refusal = (amount: number) =>
    say(
      "That would take {} counters, and a turn takes {} at most.",
      "这样要取走 {} 颗，而每次最多取 {} 颗。",
      amount,
      most,
    );
  return <Heaps {...props} perLine={props.showsIdea ? most + 1 : undefined} refusal={refusal} />;
}

export function lesson({ most }: State): Lesson {
  const round = BigInt(most + 1);
  return {
    name: say("Bash", "巴什"),
    title: say("The Bash game", "巴什博弈"),
    rules: [
      say("There is one heap of counters, and two players take turns.", "有一堆石子，两人轮流取。"),
      say("Each turn, take 1 to {} counters.", "每次取走 1 到 {} 颗。", most),
      say("Whoever takes the last counter wins.", "谁取走最后一颗，谁就赢。"),
    ],
    intro: () => (
      <div class="row">
        <Choice
          name="most"
          label={say("Most in a turn", "每次最多")}
          also={{ lessonMoves: [], lessonStart: "" }}
        />
      </div>
    ),

    game: { game: `bash:${most}` },
    start: "19",
    howToMove: tapCounter(),
    fits: areSmallHeaps,
    Board,
    words: takeWords,
    why(parts) {
      const [n = 0n, ...more] = numbersOf(parts);
      if (more.length > 0) return "";
      return say(
        "The heap is {0} = {1} × {2} + {3}, in rows of {2}.",
        "石子每 {2} 颗摆一行，{0} = {1} × {2} + {3}。",
        n,
        n / round,
        round,
        n % round,
      );
    },
    stops: (positions) =>
      say("boyi left you {}.", "boyi 依次给你留下了 {} 颗。", listed(positions.flat())),

    hunt: {
      text: say(
        "Now a position is the count of counters left. An empty heap is losing: the other player has just taken the last one. How many counters would you like to leave?",
        "现在的局面是剩下的石子数。0 颗是必败态，因为对方刚刚取走了最后一颗。你希望给对方留下多少颗？",
      ),
      range: { upto: "19" },
    },
    notation: say(
      "Here n counts the counters, and m is the most that a turn may take. One theorem serves for every m.",
      "下面的 n 是石子数，m 是每次最多能取的颗数。不管 m 是多少，定理都成立。",
    ),
    theorem: { game: "bash" },
    reason: [
      say("Set the n counters out in rows of m + 1.", "把 n 颗石子摆成每行 m + 1 颗。"),
      say(
        "If there are only whole rows, any move breaks one. The other player takes the rest of that row, and in the end the last counter.",
        "如果每一行都是满的，不管怎么取都会拆开一行。另一个人把这一行剩下的取完，这样下去，最后一颗就是他的。",
      ),
      say(
        "If some counters are left over, there are at most m of them. Take just those, and your opponent faces whole rows.",
        "如果有一行没摆满，这一行最多有 m 颗。正好把它们取完，留给对方的就全是满的行。",
      ),
      say(
        "So this is the counting game again. The counters are the numbers that have yet to be said.",
        "可见它和报数游戏是一回事：石子就是那些还没有报出的数。",
      ),
    ],

    exercise: { position: (dice) => String(dice(5, 21)) },
    probe: "10",
    aboutProbe: say(
      "Huge numbers work too: 10^18 is a 1 with 18 zeros.",
      "很大的数也可以：10^18 就是 1 后面跟 18 个 0。",
    ),
    program: {
      game: { game: "bash" },
      input: "T {n m}[T]",
      about: say(
        "It reads the count of cases, and then n and m for each.",
        "程序先读入数据的组数，再读入每一组的 n 和 m。",
      ),
    },
  };
}
