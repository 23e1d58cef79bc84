import rules from "../../../../examples/fibonacci-nim.game?raw";
import { rulesFile } from "../../engine/protocol";
import { Heaps } from "../../parts/boards";
import { lastTurn } from "../../parts/use-match";
import { say } from "../../words";
import { amountOf, numbersOf, tapCounter, type Lesson, type LessonBoardProps } from "../lesson";

const mostCounters = 40;

/** Fibonacci numbers that add up to n, each the largest that fits. */
function piecesOf(n: bigint): bigint[] {
  const numbers = [1n, 2n];
  while (numbers.at(-1)! < n) numbers.push(numbers.at(-1)! + numbers.at(-2)!);
  const pieces = [];
  for (const piece of numbers.reverse()) {
    if (piece > n) continue;
    pieces.push(piece);
    n -= piece;
  }
  return pieces;
}

function Board(props: LessonBoardProps) {
  const [n = 0n, limit = 0n] = numbersOf(lastTurn(props.play).parts);
  const names = [say("Counters", "石子数"), say("Most in this turn", "这一步最多取")];
  const refusal = (amount: number) =>
    say(
      "That would take {} counters, and this turn takes {} at most.",
      "这样要取走 {} 颗，而这一步最多取 {} 颗。",
      amount,
      limit,
    );
  return (
    <>
      <Heaps
        {...props}
        form={{ names, defaults: 1, separate: false, counters: true }}
        refusal={refusal}
      />
      {props.showsIdea && (
        <div class="pieces" aria-hidden="true">
          {piecesOf(n).map((piece) => (
            <span key={piece} style={{ flexGrow: Number(piece) }}>
              {String(piece)}
            </span>
          ))}
        </div>
      )}
    </>
  );
}

export const lesson = (): Lesson => ({
  name: say("Fibonacci", "斐波那契"),
  title: say("Fibonacci Nim", "斐波那契博弈"),
  rules: [
    say(
      "There is one heap. The first move takes any number of counters, but not all.",
      "有一堆石子。第一步可以取任意多颗，但不能全部取完。",
    ),
    say(
      "Each later move takes at most twice as many as the move before it.",
      "以后每一步取的颗数，不能超过上一步的两倍。",
    ),
    say("Whoever takes the last counter wins.", "谁取走最后一颗，谁就赢。"),
  ],
  intro: () => (
    <p>
      {say(
        "The Fibonacci numbers are 1, 2, 3, 5, 8, 13, 21, …, each the sum of the two before. Cut the heap into such pieces, always the largest that fits: 20 = 13 + 5 + 2. That is called its Zeckendorf sum. Watch its smallest piece.",
        "斐波那契数是 1、2、3、5、8、13、21……，每个数都是前两个数的和。把石子分成这样的几份，每次都分出尽量大的一份，例如 20 = 13 + 5 + 2。这叫齐肯多夫表示。请留意其中最小的那一份。",
      )}
    </p>
  ),

  game: { game: "fibonacci" },
  start: "20 19",
  howToMove: tapCounter(),
  fits: (parts) => Number(parts[0]?.[0]) <= mostCounters,
  Board,
  words: (before, move) => say("take {}", "取走 {} 颗", amountOf(before, move)),
  why(parts) {
    const [n = 0n, limit = 0n] = numbersOf(parts);
    const pieces = piecesOf(n);
    if (n === 0n) return "";
    const sum =
      pieces.length > 1 ? `${n} = ${pieces.join(" + ")}` : say("{} is one piece", "{} 只有一份", n);
    return say(
      "{}. The smallest piece is {}, and at most {} may be taken.",
      "{}。最小的一份是 {} 颗，接下来最多取 {} 颗。",
      sum,
      pieces.at(-1)!,
      limit,
    );
  },

  notation: say("Here n is the heap at the start of a game.", "下面的 n 是开局时的石子数。"),
  theorem: { game: rulesFile, rules },
  reason: [
    say(
      "At any time, the player to move wins just when the whole of the smallest piece may be taken. At the start that fails only if the heap is a single piece.",
      "在任何时候，能把最小的一份整个取走的人必胜，否则必败。开局时，只有整堆就是一份，才取不了最小的一份。",
    ),
    say(
      "No two pieces are neighbours among the Fibonacci numbers, or they would make one larger piece. So each is more than twice the next. Take the smallest, and your opponent cannot take the one that is then smallest.",
      "分出的各份不会是相邻的斐波那契数，否则可以合成更大的一份。所以每一份都比下一份的两倍还多。你取走最小的一份之后，对方就取不了剩下的最小的一份。",
    ),
    say(
      "Who takes only part of a piece leaves a small piece behind, which is at most twice what was taken. From 8, taking 1 leaves 5 + 2, taking 2 leaves 5 + 1, and taking 3 leaves 5. The other player takes that small piece.",
      "只取走一份的一部分，就会剩下一个小份，而且它不超过刚才所取颗数的两倍。例如从 8 里取 1 剩 5 + 2，取 2 剩 5 + 1，取 3 剩 5。对方正好可以取走这个小份。",
    ),
  ],

  exercise: { position: (dice) => `${dice(6, 20)} ${2 * dice(1, 2)}` },
  probe: "12",
  aboutProbe: say(
    "A second number is the most that may be taken.",
    "如果写第二个数，它表示这一步最多能取几颗。",
  ),
  program: {
    input: "{n}...",
    about: say("It reads the heap at the start of a game.", "程序读入开局时的石子数。"),
  },
});
