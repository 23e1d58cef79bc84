import { Heaps } from "../../parts/boards";
import { upto } from "../../parts/grid";
import { lastTurn } from "../../parts/use-match";
import { say, sentences } from "../../words";
import { BinaryTable, columnsText, heapRows } from "../binary";
import {
  areSmallHeaps,
  takeWords,
  tapCounter,
  type Lesson,
  type LessonBoardProps,
} from "../lesson";

const game = { game: "nim", misere: true };
const countOfLarge = (heaps: number[]): number => heaps.filter((n) => n > 1).length;

function Board(props: LessonBoardProps) {
  const heaps = lastTurn(props.play).parts.flat().map(Number);
  return (
    <>
      <Heaps {...props} />
      {props.showsIdea && countOfLarge(heaps) > 1 && <BinaryTable rows={heapRows(heaps)} />}
    </>
  );
}

export const lesson = (): Lesson => ({
  name: say("Last loses", "反尼姆"),
  title: say("The last counter loses", "取走最后一颗的人输"),
  rules: [
    say(
      "The moves are those of Nim: take any number of counters from one heap.",
      "走法和尼姆博弈一样：每次选一堆，从中取走任意多颗。",
    ),
    say(
      "But now whoever takes the last counter loses. This is called misère play.",
      "但是这一次，谁取走最后一颗，谁就输。这种玩法叫反尼姆博弈。",
    ),
  ],
  intro: () => (
    <p>
      {say(
        "It looks like the opposite of Nim, yet almost nothing changes. Call a heap large if it has 2 counters or more. Play as in Nim while there are two large heaps, and then think again.",
        "看起来一切都反了，其实几乎什么都没变。把至少有 2 颗的堆叫作大堆。只要还有两个大堆，就照尼姆博弈的办法走；之后才需要重新想。",
      )}
    </p>
  ),

  game,
  start: "1 3 5",
  howToMove: tapCounter(),
  fits: areSmallHeaps,
  Board,
  words: takeWords,
  why(parts) {
    const heaps = parts.flat().map(Number);
    const singles = heaps.filter((n) => n === 1).length;
    if (countOfLarge(heaps) > 1)
      return sentences(
        say("At least two heaps are large.", "至少还有两个大堆。"),
        columnsText(heaps),
      );
    if (countOfLarge(heaps) === 1)
      return say(
        "Just one heap is large, and the count of single counters is {}.",
        "只剩一个大堆，另有 {} 堆各是 1 颗。",
        singles,
      );
    return singles === 0
      ? ""
      : say(
          "No heap is large, and the count of single counters is {}.",
          "没有大堆了，剩下 {} 堆，每堆 1 颗。",
          singles,
        );
  },

  hunt: {
    text: say(
      "Compare these with the losing positions of Nim. Which are new, and which are gone?",
      "和尼姆博弈的必败态比一比：多了哪些？少了哪些？",
    ),
    range: { upto: "5", heaps: "3" },
    listed: (position) => [...position].sort(),
  },
  notation: say(
    "max gives the largest heap. The bracket with ≤ counts as 1 if it is true, and as 0 if not. So the XOR must be 1 if no heap is large, and 0 otherwise.",
    "max 表示取最大的数。带 ≤ 的那个括号，成立时算作 1，不成立时算作 0。也就是说：没有大堆时异或要等于 1，有大堆时异或要等于 0。",
  ),
  theorem: { ...game, heaps: "3" },
  showsStrategy: false,
  reason: [
    say(
      "If no heap is large, each turn takes one heap. Whoever faces an odd count of them takes the last, and loses.",
      "如果没有大堆，每一步都正好取走一堆。面对奇数堆的人会取到最后一颗，也就输了。",
    ),
    say(
      "If just one heap is large, cut it down to 1 or to 0, so as to leave an odd count of single counters. That wins.",
      "如果只有一个大堆，就把它取到剩 1 颗或者取完，给对方留下奇数堆，每堆 1 颗。这样就赢了。",
    ),
    say(
      "With just one large heap the XOR is never 0. So a player who keeps leaving the XOR 0, as in Nim, is the first to face such a position, and wins from there.",
      "只有一个大堆时，异或不可能是 0。所以，像尼姆博弈那样每次都把异或变成 0 的人，一定会先遇到只有一个大堆的局面，然后获胜。",
    ),
  ],

  exercise: {
    position(dice) {
      const large = upto(dice(0, 2)).map(() => dice(2, 4));
      return [...upto(dice(large.length === 0 ? 2 : 1, 3)).map(() => 1), ...large].join(" ");
    },
  },
  probe: "1 1 4",
  program: {
    input: "{c n[c]}...",
    about: say(
      "It reads the count of heaps, and then the heaps.",
      "程序先读入堆数，再读入每一堆的颗数。",
    ),
  },
});
