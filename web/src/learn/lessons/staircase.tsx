import type { Position } from "../../engine/protocol";
import { Heaps } from "../../parts/boards";
import { lastTurn } from "../../parts/use-match";
import { say } from "../../words";
import { BinaryTable, xorText } from "../binary";
import { areSmallHeaps, numbersOf, type Lesson, type LessonBoardProps } from "../lesson";

const game = { game: "staircase" };

const nameOf = (step: number): string =>
  step === 0 ? say("The floor", "地面") : say("Step {}", "第 {} 级", step);

const oddSteps = (parts: Position[]) =>
  parts.flat().flatMap((n, step) => (step % 2 === 1 ? [{ step, n: Number(n) }] : []));

function Board(props: LessonBoardProps) {
  const { parts } = lastTurn(props.play);
  const form = {
    names: parts.flat().map((_, step) => nameOf(step)),
    defaults: 0,
    separate: false,
    counters: true,
  };
  const refusal = () => say("Counters on the floor stay there.", "落到地面的石子不能再动。");
  const rows = oddSteps(parts).map(({ step, n }) => ({
    name: say("{}: {}", "{}：{}", nameOf(step), n),
    n,
  }));
  return (
    <>
      <Heaps {...props} {...{ form, refusal }} isStairs />
      {props.showsIdea && <BinaryTable rows={rows.reverse()} />}
    </>
  );
}

export const lesson = (): Lesson => ({
  name: say("Staircase", "阶梯"),
  title: say("Staircase Nim", "阶梯尼姆"),
  rules: [
    say(
      "Counters lie on a staircase. Each turn, choose a step, and move any number of its counters one step down.",
      "台阶上放着一些石子。每次选一级台阶，把上面的任意多颗石子往下移一级。",
    ),
    say(
      "Counters that reach the floor stay there. Whoever cannot move loses.",
      "落到地面的石子不能再动。无步可走的人输。",
    ),
  ],
  intro: () => (
    <p>
      {say(
        "Many contest problems are an old game in disguise. This one is Nim, if you look only at steps 1, 3, 5, …",
        "很多竞赛题其实是换了外衣的老游戏。这个游戏里，只看第 1、3、5……级台阶，它就是尼姆博弈。",
      )}
    </p>
  ),

  game,
  start: "0 1 2 3 1",
  howToMove: say(
    "Tap a counter to move it, and those after it, one step down.",
    "点一颗石子，就把它和它后面的石子往下移一级。",
  ),
  fits: areSmallHeaps,
  Board,
  words(before, { to }) {
    const [from, after] = [numbersOf(before), numbersOf(to)];
    const step = from.findIndex((n, i) => n > after[i]!);
    return say(
      "move {0} down from step {1}",
      "把第 {1} 级的 {0} 颗往下移",
      from[step]! - after[step]!,
      step,
    );
  },
  why(parts) {
    const odd = oddSteps(parts).map(({ n }) => n);
    return areSmallHeaps(parts)
      ? say("The XOR of the odd steps is {}.", "奇数级台阶的异或是 {}。", xorText(odd))
      : "";
  },

  notation: say(
    "A position lists the floor first: a is the floor, and b, c, d and e are steps 1 to 4.",
    "局面从地面写起：a 是地面，b、c、d、e 依次是第 1 到第 4 级台阶上的颗数。",
  ),
  theorem: { ...game, heaps: "5" },
  showsStrategy: false,
  reason: [
    say(
      "A move from an odd step takes counters off the odd steps. That is just a move of Nim on them.",
      "从奇数级往下移，石子就离开了奇数级。对奇数级来说，这就是尼姆博弈里的一步。",
    ),
    say(
      "A move from an even step puts counters on an odd one. The other player moves the same counters one step further, and the odd steps are as they were.",
      "从偶数级往下移，石子会落到奇数级上。对方只要把这些石子再往下移一级，奇数级就恢复了原样。",
    ),
    say(
      "So the winner of Nim on the odd steps always has a reply. Counters only go down, so the game ends, and that player has the last move.",
      "所以，在奇数级上赢得尼姆博弈的人总有应对的办法。石子只会往下走，游戏一定会结束，最后一步就是他的。",
    ),
  ],

  exercise: {
    position(dice) {
      const first = dice(1, 4);
      return `0 ${first} ${dice(0, 3)} ${dice(0, 2) === 0 ? first : dice(1, 5)} ${dice(0, 3)}`;
    },
  },
  probe: "0 2 3 5",
  aboutProbe: say(
    "Give the floor, and then each step upwards.",
    "先写地面，再从下往上写各级台阶。",
  ),
  program: {
    input: "{c h[c]}...",
    about: say(
      "It reads a count, and then so many numbers: the floor, and each step upwards.",
      "程序先读入数的个数，再依次读入地面和各级台阶上的颗数。",
    ),
  },
});
