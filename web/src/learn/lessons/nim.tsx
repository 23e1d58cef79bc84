import { useState } from "preact/hooks";
import type { Position } from "../../engine/protocol";
import { Heaps } from "../../parts/boards";
import { upto } from "../../parts/grid";
import { lastTurn } from "../../parts/use-match";
import { say } from "../../words";
import { BinaryTable, columnsText, heapRows } from "../binary";
import {
  areSmallHeaps,
  takeWords,
  tapCounter,
  type Lesson,
  type LessonBoardProps,
} from "../lesson";

const piles = [8, 4, 2, 1];

function Piles() {
  const [n, setN] = useState(5);
  const used = piles.filter((pile) => n & pile);
  const digits = piles.map((pile) => (n & pile ? 1 : 0)).join("");
  return (
    <section class="card">
      <h2>{say("First, binary", "先认识二进制")}</h2>
      <p>
        {say(
          "Any heap can be made of piles of 1, 2, 4, 8, … counters, with at most one of each size. Write 1 for a pile that is used, and 0 for one that is not. That is the number in binary.",
          "任何一堆石子都能分成 1 颗、2 颗、4 颗、8 颗……的小份，每种最多一份。用到的记作 1，没用到的记作 0，就得到这个数的二进制写法。",
        )}
      </p>
      <div class="piles" aria-hidden="true">
        {piles.map((pile) => (
          <div key={pile} class={n & pile ? "used" : ""}>
            <small>{pile}</small>
            <span>
              {upto(pile).map((i) => (
                <i key={i} />
              ))}
            </span>
            <b>{n & pile ? 1 : 0}</b>
          </div>
        ))}
      </div>
      <p role="status">
        {say(
          "{} = {}, which is {} in binary.",
          "{} = {}，写成二进制是 {}。",
          n,
          used.join(" + "),
          digits,
        )}
      </p>
      <div class="row">
        <button aria-disabled={n === 1} onClick={() => setN(Math.max(n - 1, 1))}>
          {say("One fewer", "少一颗")}
        </button>
        <button aria-disabled={n === 15} onClick={() => setN(Math.min(n + 1, 15))}>
          {say("One more", "多一颗")}
        </button>
      </div>
      <p>
        {say(
          "Under the game, each heap is a row in binary. A column is lit if it has an odd count of 1s. Try to leave boyi no lit column.",
          "对局下方的表里，每堆石子用二进制写成一行。哪一列有奇数个 1，哪一列就会亮起来。试着让 boyi 面对没有亮列的局面。",
        )}
      </p>
    </section>
  );
}

function Board(props: LessonBoardProps) {
  const heaps = lastTurn(props.play).parts.flat().map(Number);
  return (
    <>
      <Heaps {...props} />
      {props.showsIdea && <BinaryTable rows={heapRows(heaps)} />}
    </>
  );
}

/** As three heaps in order, of which some may be empty. */
function inOrder(position: Position): Position {
  const heaps = position.filter((n) => n !== "0").sort((a, b) => Number(a) - Number(b));
  return [...["0", "0", "0"].slice(heaps.length), ...heaps];
}

export const lesson = (): Lesson => ({
  name: say("Nim", "尼姆"),
  title: say("The game of Nim", "尼姆博弈"),
  rules: [
    say(
      "There are several heaps. Each turn, take any number of counters from one of them.",
      "有几堆石子。每次选一堆，从中取走任意多颗。",
    ),
    say("Whoever takes the last counter wins.", "谁取走最后一颗，谁就赢。"),
  ],
  intro: () => <Piles />,

  game: { game: "nim" },
  start: "3 5 7",
  howToMove: tapCounter(),
  fits: areSmallHeaps,
  Board,
  words: takeWords,
  why: (parts) => columnsText(parts.flat().map(Number)),

  hunt: {
    text: say(
      "Begin with two heaps: when can you copy your opponent’s every move? Then see what the table shows at each losing position.",
      "先想两堆的情形：什么时候你可以一直模仿对方？再看看每个必败态在表里是什么样子。",
    ),
    range: { upto: "7", heaps: "3" },
    listed: inOrder,
  },
  notation: say(
    "Write 1 under each odd column and 0 under each even one, and read that as a number in binary. It is the XOR of the heaps, written with ⊕: 3 ⊕ 5 = 6, as 011 and 101 give 110. So it is 0 just when no column is lit. Here a, b and c are the heaps. In C++ and Python, ⊕ is ^.",
    "在有奇数个 1 的列下面写 1，其余的列下面写 0，再把它当作二进制数读出来，就得到各堆的异或，记作 ⊕。例如 011 和 101 得到 110，所以 3 ⊕ 5 = 6。异或等于 0，就是没有亮列。下面的 a、b、c 是三堆的颗数。在 C++ 和 Python 里，⊕ 写作 ^。",
  ),
  theorem: { game: "nim", heaps: "3" },
  reason: [
    say(
      "If every column is even, any move changes just one row, and so makes some column odd.",
      "如果每一列都是偶数个 1，那么任何一步都只改变一行，一定会让某一列变成奇数个。",
    ),
    say(
      "Otherwise, choose a heap with a 1 in the leftmost odd column, and change its digit in every odd column. Its largest pile that changes is taken away, so the heap gets smaller. The table’s last column shows these moves.",
      "否则，找到最左边的亮列，选一个在这一列是 1 的堆，把它在所有亮列里的数字都换一下（1 变 0，0 变 1）。改动的小份里最大的那份被拿掉了，所以这一堆确实变少了。表的最后一列给出的就是这些走法。",
    ),
    say(
      "The end, with no counters, has only even columns. So whoever keeps leaving even columns takes the last counter. The count of heaps plays no part in this.",
      "石子取完时，每一列都是 0 个 1，也是偶数。所以，每次都留下全偶局面的人会取走最后一颗。这个道理和有几堆无关。",
    ),
  ],

  exercise: {
    position(dice) {
      const [a, b] = [dice(1, 7), dice(1, 7)];
      return `${a} ${b} ${(dice(0, 2) === 0 && a ^ b) || dice(1, 7)}`;
    },
  },
  probe: "2 5 6",
  program: {
    input: "{c n[c]}...",
    about: say(
      "It reads the count of heaps, and then the heaps.",
      "程序先读入堆数，再读入每一堆的颗数。",
    ),
  },
});
