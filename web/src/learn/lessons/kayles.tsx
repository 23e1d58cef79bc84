import { useState } from "preact/hooks";
import type { Move, Position } from "../../engine/protocol";
import { upto } from "../../parts/grid";
import { lastTurn } from "../../parts/use-match";
import { say } from "../../words";
import { xorText } from "../binary";
import { amountOf, type Known, type Lesson, type LessonBoardProps } from "../lesson";

const game = { game: "kayles" };
const [longestRow, mostRows] = [16, 10];
const [valuesInLine, lines] = [12, 8];

const sizesOf = (parts: Position[]): number[] =>
  parts
    .flat()
    .map(Number)
    .filter((n) => n > 0);

/** The places of the pins that a move knocks down, with the shorter of two pieces on the left. */
function knocked(size: number, { to }: Move): number[] {
  const left = sizesOf(to);
  const first = left.length === 2 ? left[0]! : 0;
  return upto(size - left.reduce((sum, n) => sum + n, 0)).map((i) => first + i);
}

function Board({ match, play, known, showsIdea }: LessonBoardProps) {
  const { parts } = lastTurn(play);
  const key = parts.join();
  const [chosen, setChosen] = useState<{ key: string; part: number; pin: number }>();
  const first = chosen?.key === key ? chosen : undefined;
  const tap = (part: number, pin: number) => {
    const isSecond = first?.part === part && Math.abs(first.pin - pin) <= 1;
    setChosen(isSecond ? undefined : { key, part, pin });
    if (!isSecond)
      return match.tell(
        say(
          "Tap it again to knock down just that pin, or tap a neighbour to knock down both.",
          "再点一次，只击倒这一个瓶；点它旁边的瓶，就同时击倒两个。",
        ),
      );
    const pieces = [
      Math.min(first.pin, pin),
      Number(parts[part]?.[0]) - 1 - Math.max(first.pin, pin),
    ];
    const left = pieces
      .filter((n) => n > 0)
      .sort((a, b) => a - b)
      .join();
    match.play(
      match.offered.find((move) => move.part === part && sizesOf(move.to).join() === left)!,
    );
  };
  const drawRow = ([text]: Position, part: number) => {
    const size = Number(text);
    const name = say(
      "Row {}",
      "第 {} 排",
      parts.slice(0, part + 1).filter(([n]) => n !== "0").length,
    );
    const [lit, ...others] = match.lit
      .filter((move) => move.part === part)
      .map((move) => knocked(size, move));
    const isOpen = match.offered.length > 0;
    const classOf = (pin: number) =>
      [
        "pin",
        isOpen && "legal",
        lit?.includes(pin) && "hinted",
        first?.part === part && first.pin === pin && "chosen",
      ]
        .filter(Boolean)
        .join(" ");
    return (
      <div key={part} class="heap" role="group" aria-label={name}>
        <p>
          <span class="muted">{say("{}: ", "{}：", name)}</span>
          <b>{size}</b>{" "}
          {showsIdea && size < known.values.length && (
            <span class="muted">{say("(value {})", "（值为 {}）", known.values[size]!)}</span>
          )}
        </p>
        <div class="pins">
          {upto(size).map((pin) => (
            <button
              key={pin}
              class={classOf(pin)}
              aria-label={say("Pin {}", "第 {} 个瓶", pin + 1)}
              aria-disabled={!isOpen}
              onClick={() => isOpen && tap(part, pin)}
            />
          ))}
        </div>
        {others.map((pins) => (
          <div key={pins.join()} class="pins" aria-hidden="true">
            {upto(size).map((pin) => (
              <span key={pin} class={pins.includes(pin) ? "pin hinted" : "pin"} />
            ))}
          </div>
        ))}
      </div>
    );
  };
  return <div class="heaps">{parts.map((part, i) => part[0] !== "0" && drawRow(part, i))}</div>;
}

function Values({ values }: Known) {
  const last = values.slice(-valuesInLine);
  return (
    <section class="card">
      <h2>{say("The values come round", "值会循环出现")}</h2>
      <p>
        {say(
          "Here are the values of rows of 0, 1, 2, … pins, 12 to a line. Those that differ from the last line are marked. Lower down there are no more marks: the values repeat every 12 pins. That distance is called the period.",
          "下面是 0 个、1 个、2 个……瓶排成一排时的值，每行写 12 个。和最后一行不同的值都标了出来。越往下标记越少，最后完全消失：值每隔 12 就重复一次。这个间隔叫作周期。",
        )}
      </p>
      <p class="numbers" role="img" aria-label={values.join(" ")}>
        {values.map((value, n) => (
          <span key={n} class={value === last[n % valuesInLine] ? "" : "new"}>
            {value}
          </span>
        ))}
      </p>
    </section>
  );
}

export const lesson = (): Lesson => ({
  name: say("Kayles", "开勒斯"),
  title: say("Kayles", "开勒斯游戏"),
  rules: [
    say(
      "Skittles, or pins, stand in a row. Each turn, knock down one pin, or two that stand side by side.",
      "一些木瓶排成一排。每次击倒一个瓶，或者紧挨着的两个瓶。",
    ),
    say("Whoever knocks down the last pin wins.", "谁击倒最后一个瓶，谁就赢。"),
  ],
  intro: () => (
    <p>
      {say(
        "A gap splits a row into two, and no move reaches across it. So the two rows are a sum of games, and their value is the XOR of their values. A row of 3 can become 2, or 1, or 1 and 1. Those have the values 2, 1 and 1 ⊕ 1 = 0, so its own value is 3.",
        "中间有了空位，一排就断成两排，以后每一步都只能在其中一排里走。所以这两排是游戏的和，它的值是两排的值的异或。例如一排 3 个瓶，可以变成 2 个、1 个，或者断成 1 个和 1 个；它们的值分别是 2、1 和 1 ⊕ 1 = 0，所以 3 个瓶的值是 3。",
      )}
    </p>
  ),

  game,
  start: "7",
  howToMove: say("Tap a pin to aim at it.", "点一个瓶，瞄准它。"),
  fits: (parts) =>
    sizesOf(parts).length <= mostRows && sizesOf(parts).every((n) => n <= longestRow),
  Board,
  words(before, move) {
    const [size, amount, left] = [
      before[move.part]!.join(),
      amountOf(before, move),
      move.to.flat().filter((n) => n !== "0"),
    ];
    if (left.length === 0)
      return say("knock down a whole row of {}", "把 {} 个瓶的那一排全部击倒", size);
    return left.length === 1
      ? say(
          "knock down {0} at the end of a row of {1}",
          "在 {1} 个瓶的那一排击倒边上的 {0} 个",
          amount,
          size,
        )
      : say(
          "knock down {0} in a row of {1}, leaving {2} and {3}",
          "在 {1} 个瓶的那一排击倒 {0} 个，剩下 {2} 个和 {3} 个",
          amount,
          size,
          ...left,
        );
  },
  values: valuesInLine * lines,
  why(parts, { values }) {
    const own = sizesOf(parts).map((n) => values[n] ?? NaN);
    return own.some(isNaN) || own.length === 0
      ? ""
      : say("The XOR of the values is {}.", "各排的值的异或是 {}。", xorText(own));
  },

  study: (known) => <Values {...known} />,
  notation: say("Here a heap of n is a row of n pins.", "下面的 n 是一排里瓶的个数。"),
  theorem: { ...game, grundy: true },
  reason: [
    say(
      "A long row always leaves at least one long piece. Add 12 pins to that piece, and you have a move of the row that is 12 longer.",
      "一排很长时，不管怎么击，剩下的两段里总有一段也很长。给这一段添上 12 个瓶，就得到长 12 的那一排的一种走法。",
    ),
    say(
      "If the values of such long pieces repeat, the two moves lead to the same value. Then both rows miss the same values, and the repeating goes on by one more row.",
      "如果这么长的段的值已经在重复，这两种走法得到的值就相同。于是两排缺的值也相同，重复就又往后延续了一步。",
    ),
    say(
      "So it is enough to see the values repeat up to a little more than twice the length at which they began to. boyi checks that.",
      "所以，只要从开始重复的地方起，一直检查到它的两倍多一点，就能肯定永远重复。boyi 做的就是这个检查。",
    ),
    say(
      "A single row is always winning: knock down its middle, and then copy on one side whatever is done on the other.",
      "只有一排时总是必胜：先击倒正中间的瓶，以后对方在一边怎么走，你就在另一边照着走。",
    ),
  ],

  exercise: { position: (dice) => `${dice(1, 4)} ${dice(3, 7)}` },
  probe: "2 5",
  program: {
    input: "{c n[c]}...",
    about: say(
      "It reads the count of rows, and then their lengths.",
      "程序先读入排数，再读入每一排的瓶数。",
    ),
  },
});
