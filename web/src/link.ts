// The page's whole state, and its form in a link: "#1." and then, in base64url, the JSON of the
// fields that are not blank. People keep links, so within a version no field may change its name,
// its meaning or its blank.
import type { Move } from "./engine/protocol";

export const choices = {
  view: ["learn", "solve"],
  language: ["", "en", "zh"],
  theme: ["", "light", "dark"],
  lesson: [
    "count",
    "bash",
    "positions",
    "wythoff",
    "nim",
    "misere",
    "grundy",
    "kayles",
    "staircase",
    "fibonacci",
    "hackenbush",
    "own",
  ],
  code: ["cpp", "python"],
  most: [3, 2, 4, 5],
  target: [21, 10, 15, 20, 30],
  source: ["rules", "catalogue"],
  tab: ["picture", "play", "program"],
  side: [16, 12, 24, 40],
  perRow: [12, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16],
  seconds: [30, 1, 5, 120, 600],
  megabytes: [512, 16, 128, 1024],
} as const;

const freeBlanks = {
  lessonStart: "",
  lessonSecond: false,
  lessonMoves: [] as Move[],
  probe: "",

  name: "",
  rules: "",
  game: "",
  misere: false,
  draws: false,
  guess: false,
  parameters: "",
  heaps: "",
  grundy: false,
  claim: "",
  position: "",
  second: false,
  moves: [] as Move[],
  input: "",
  until: "",
  print: "",
  sayFirst: "",
  saySecond: "",
  sayDraw: "",
  upto: "",
  printLost: "",
  move: "",
  between: "",
  join: "",
  sample: "",
  usesClaim: false,
};

type Choices = typeof choices;
export type State = typeof freeBlanks & {
  -readonly [Name in keyof Choices]: Choices[Name][number];
};

/** The blank of a choice is its first. */
export const blank = {
  ...freeBlanks,
  ...Object.fromEntries(Object.entries(choices).map(([name, values]) => [name, values[0]])),
} as State;

const version = "1";
/** Every current browser takes an address of this length. */
export const longestLink = 60_000;

export type LinkFault = "damaged" | "oversized" | "newer";

/** The fields that are not blank. */
export function filledFields(state: Partial<State>): Partial<State> {
  const isSet = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(blank[name as keyof State]);
  return Object.fromEntries(Object.entries(state).filter(isSet));
}

/** The state that has these fields and is otherwise blank. Null if they are not such fields. */
export function readFields(fields: unknown): State | null {
  return isRecord(fields) && Object.entries(fields).every(isField) ? { ...blank, ...fields } : null;
}

export function toLink(state: State): string {
  const json = JSON.stringify(filledFields(state));
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const base64 = btoa(bytes.join(""));
  return `#${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function fromLink(hash: string): State | LinkFault {
  if (hash === "") return blank;
  if (hash.length > longestLink) return "oversized";
  // A chat program may take the full stop or the bracket after a link for a part of it.
  const [, itsVersion, text] = /^#([1-9]\d*)\.([\w-]*)/.exec(hash) ?? [];
  if (text === undefined) return "damaged";
  if (itsVersion !== version) return "newer";
  try {
    const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const fields: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return readFields(fields) ?? "damaged";
  } catch {
    return "damaged";
  }
}

function isField([name, value]: [string, unknown]): boolean {
  if (!Object.hasOwn(blank, name)) return false;
  if (Object.hasOwn(choices, name)) return choices[name as keyof Choices].some((c) => c === value);
  const itsBlank = blank[name as keyof State];
  return Array.isArray(itsBlank) ? isListOf(value, isMove) : typeof value === typeof itsBlank;
}

function isMove(move: unknown): boolean {
  const isNumber = (n: unknown) => typeof n === "string" && /^\d+$/.test(n);
  const isScore = (n: unknown) => typeof n === "string" && /^-?\d{1,19}$/.test(n);
  return (
    isRecord(move) &&
    typeof move.part === "number" &&
    /^\d{1,9}$/.test(String(move.part)) &&
    isListOf(move.to, (position) => isListOf(position, isNumber)) &&
    (move.score === undefined || isScore(move.score)) &&
    (move.again === undefined || typeof move.again === "boolean")
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isListOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(isItem);
}
