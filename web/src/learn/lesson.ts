// What a lesson is: its texts, and a board. Each file of lessons/ gives one, and link.ts lists their
// names in order. Verdicts, moves, theorems and programs come from the engine.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Game, Move, Position, Questions } from "../engine/protocol";
import type { BoardProps } from "../parts/boards";
import { say } from "../words";

/** What the engine has worked out for a lesson. A list is empty until it has come. */
export interface Known {
  /** The Grundy values of one heap, as many as `Lesson.values` asks for. */
  values: number[];
  /** The losing positions of `Lesson.hunt`. */
  losing: Position[];
}

export interface LessonBoardProps extends BoardProps {
  known: Known;
  /** Not in an exercise that is yet to be answered. */
  showsIdea: boolean;
}

/** A whole number from `low` to `high`, at random. */
export type Dice = (low: number, high: number) => number;

export interface Lesson {
  /** Short, for the list of lessons. */
  name: string;
  title: string;
  rules: string[];
  /** What the reader needs before the game: its settings, or the idea that its board shows. */
  intro?: (known: Known) => ComponentChildren;

  game: Game;
  start: string;
  howToMove: string;
  /** Whether the board can draw these parts, and offer all their moves. */
  fits: (parts: Position[]) => boolean;
  Board: FunctionComponent<LessonBoardProps>;
  /** A move, as it follows "you". */
  words: (before: Position[], move: Move) => string;
  /** What the idea shows of a position, in facts and never as a verdict. It may be empty. */
  why: (parts: Position[], known: Known) => string;
  /** The game gives `why` only with a hint, since the reader is to work it out. */
  keepsWhy?: boolean;
  /** After a loss, of the positions that the winner left. */
  stops?: (positions: Position[]) => string;
  values?: number;

  /** The losing positions that there are to find, and the form in which a position is listed. */
  hunt?: {
    text: string;
    range: Omit<Questions["losing"], "game">;
    listed?: (position: Position) => Position;
  };
  /** Further cards, ahead of the theorem. */
  study?: (known: Known) => ComponentChildren;
  /** The signs of the theorem. */
  notation: string;
  /** A question to the engine, or the name of a game whose page in the catalogue has the theorem. */
  theorem: Questions["discover"] | string;
  /** False where the engine’s strategy needs more than the reader knows. */
  showsStrategy?: boolean;
  reason: string[];

  /** A position in which to find a winning move, or an exercise of the lesson's own. */
  exercise: { position: (dice: Dice) => string } | { Own: FunctionComponent<ExerciseProps> };
  /** What the box for any position holds at first. Without it there is no such box. */
  probe?: string;
  aboutProbe?: string;
  program: { input: string; about: string; game?: Game };
  /** A card to end with. */
  last?: ComponentChildren;
}

export interface ExerciseProps {
  dice: Dice;
  /** To be called when it has been answered rightly. */
  onSolved: (atFirstTry: boolean) => void;
}

export const numbersOf = (parts: Position[]): bigint[] => parts.flat().map(BigInt);

/** How much a move takes from its part. */
export const amountOf = (before: Position[], { part, to }: Move): bigint =>
  BigInt(before[part]?.[0] ?? 0) - to.reduce((sum, [n]) => sum + BigInt(n ?? 0), 0n);

export function takeWords(before: Position[], move: Move): string {
  const amount = amountOf(before, move);
  return before.length === 1
    ? say("take {}", "取走 {} 颗", amount)
    : say("take {0} from heap {1}", "从第 {1} 堆取走 {0} 颗", amount, move.part + 1);
}

const [mostCounters, mostHeaps] = [24, 8];

export const areSmallHeaps = (parts: Position[]): boolean =>
  parts.flat().length <= mostHeaps && parts.flat().every((n) => Number(n) <= mostCounters);

export const tapCounter = (): string =>
  say("Tap a counter to take it and those after it.", "点一颗石子，就取走它和它后面的石子。");
