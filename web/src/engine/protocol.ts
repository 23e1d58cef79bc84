// What the page asks the engine, and what comes back. web/engine/ has the other side.

/** Numbers are decimal strings, so they are exact at any size. */
export type Position = string[];
export type Winner = "first" | "second" | "draw";

export interface Move {
  part: number;
  to: Position[];
  /** What its player gains, in a game with scores. */
  score?: string;
  /** The same player moves next. */
  again?: boolean;
}

export interface WordedMove extends Move {
  words: string;
}

/** The name under which the engine reads `rules`. */
/** The games of the catalogue whose text is a file of edges. */
export const isOnGraph = (game: string): boolean =>
  ["graph", "hackenbush", "geography"].includes(game);

export const rulesFile = "rules.game";

export interface Game {
  /** A name of the catalogue; or `rulesFile` or a game on a graph, with the text in `rules`. */
  game: string;
  rules?: string;
  misere?: boolean;
  draws?: boolean;
  guess?: boolean;
  seconds?: number;
  megabytes?: number;
}

/** As `boyi solve --json` prints it. */
export interface Answer {
  winner: Winner;
  basis: "theorem" | "proved" | "search" | "conjectured";
  grundy: string | null;
  score?: string;
  parts: { game: string; position: Position }[];
  moves: Move[];
  drawing_moves?: Move[];
  truncated: boolean;
  explanation?: string[];
}

/** As `boyi discover --json` prints it. */
export interface Discovery {
  basis: "proved" | "conjectured" | "refuted" | "none";
  kind: "period" | "automaton" | "formula" | "claim" | null;
  statement: string;
  formula: string | null;
  obstacle: "limit" | "rules" | "no-fit" | "endless" | null;
  checked_upto: number;
  counterexample?: Position;
  conjecture?: string;
  notes?: string[];
  method: string;
  first_losing: Position[];
  names?: string[];
  first_values?: string[];
  proved_heaps?: number;
  strategy: { words: string }[] | null;
  argument?: string[];
}

export interface Form {
  names: string[];
  defaults: number;
  separate: boolean;
  counters: boolean;
  /** The name of the list of heaps, if the position is one. */
  list?: string;
  /** The position may be left out. */
  hasStart?: boolean;
}

export type CataloguePage = Record<
  "name" | "usage" | "position" | "move" | "theorem" | "source" | "example",
  string
>;

export interface Cell extends Answer {
  position: Position;
}

export interface Picture {
  /** The numbers that come before those of the axes. */
  fixed: Position;
  axes: 1 | 2;
  /** It has every position that exists with its varying numbers below `reached`. */
  cells: Cell[];
  reached: number;
  setback: string;
  /** Of the setback. */
  place?: Place | null;
}

export interface Turn {
  parts: Position[];
  winner: Winner;
  /** Here "first" is the player who began. */
  mover: "first" | "second";
  /** In a game with scores: of the player who began, and of the other. */
  totals?: [string, string];
  /** Null once the game is over. */
  best: WordedMove | null;
  played: WordedMove | null;
}

export interface Play {
  turns: Turn[];
  legal: WordedMove[];
  truncated: boolean;
  repeated: boolean;
  examples: string;
  /** Its verdicts and best moves rest on a conjecture. */
  conjectured: boolean;
}

type Texts<Name extends string> = Partial<Record<Name, string>>;

/** A judge's input and output. */
type Layout = Game &
  Texts<"input" | "until" | "print" | "printLost" | "move" | "between" | "join"> &
  Texts<"sayFirst" | "saySecond" | "sayDraw">;

export interface Questions {
  catalogue: object;
  form: Game;
  discover: Game &
    Texts<"heaps" | "claim"> & {
      parameters?: string[];
      grundy?: boolean;
      proof?: boolean;
      lean?: boolean;
    };
  solve: Game & { position: string; explain?: boolean };
  losing: Game & Texts<"first" | "nth" | "upto" | "heaps"> & { ordered?: boolean };
  picture: Game & { position: string; side: number; length: number; grundy?: boolean };
  play: Game & { position: string; moves: Move[]; typed?: string };
  hint: Game & { position: string; moves: Move[] };
  batch: Layout & { sample: string };
  emit: Layout & Texts<"upto" | "heaps" | "claim"> & { grundy?: boolean; python?: boolean };
  verify: Partial<Game> & { proof: string };
  text: { name: string; bytes: number[] };
}

export interface Replies {
  catalogue: CataloguePage[];
  /** `game` is the name as the catalogue spells it. */
  form: Form & { game: string };
  discover: {
    discovery: Discovery;
    table: string;
    proof: string;
    howToWin: string;
    lean: string;
    noLean: string;
    isLeast: boolean;
    /** Of the obstacle to a proof. */
    place: Place | null;
  };
  solve: { answer: Answer; words: string[] };
  losing: Position[];
  picture: Picture;
  play: Play;
  hint: { move: WordedMove; reason: string };
  batch: string;
  emit: string;
  verify: { holds: boolean; statement: string; rules: string; method?: string; flaw?: string };
  /** With LF, and without a byte-order mark. */
  text: { bytes: number[]; encoding: "utf-8" | "gbk" };
}

export type Kind = keyof Questions;

export interface Place {
  file: string;
  line: number;
  /** In characters, from 1. It is 0 if the whole line is at fault. */
  column: number;
}

export interface Failure {
  /** The first three have the engine's own message. */
  kind: "input" | "unanswered" | "limit" | "time" | "memory" | "crash" | "load" | "browser";
  message: string;
  place?: Place;
}

export type Outcome<K extends Kind> =
  { reply: Replies[K]; failure?: undefined } | { reply?: undefined; failure: Failure };

/** A message to the worker. Its answer is an `Outcome`. */
export interface Request {
  module: WebAssembly.Module;
  question: string;
}
