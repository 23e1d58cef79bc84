// What the menu offers. The rules are the files of examples/, and only the questions are kept here.
import edges from "../../../examples/edges.txt?raw";
import { isOnGraph, type CataloguePage } from "../engine/protocol";
import { blank, type State } from "../link";
import { questionNames } from "../storage";
import { t } from "../words";

const files = import.meta.glob<string>("../../../examples/*.game", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What a new game clears. */
export const clean: Partial<State> = Object.fromEntries(
  ([...questionNames, "second", "moves"] as const).map((name) => [name, blank[name]]),
);

export interface Entry {
  key: string;
  title: string;
  state: Partial<State>;
}

function example(name: string, position: string, more: Partial<State> = {}): Partial<State> {
  return {
    ...clean,
    source: "rules",
    rules: files[`../../../examples/${name}.game`] ?? "",
    position,
    ...more,
  };
}

export const opening = (): Partial<State> => example("wythoff", "11 8");

export function tours(): Entry[] {
  const layout = {
    input: "T {n m}[T]",
    sayFirst: "first",
    saySecond: "second",
    tab: "program",
  } as const;
  return [
    { title: t("From rules to a formula"), state: opening() },
    {
      title: t("One theorem for every parameter"),
      state: example("one-two-k", "10^18", { parameters: "k" }),
    },
    {
      title: t("A formula for Grundy values"),
      state: example("lasker", "3 5 7", { grundy: true }),
    },
    {
      title: t("A claim and its counterexample"),
      state: example("wythoff", "3 6", { claim: "b == 2 * a or a == 2 * b" }),
    },
    { title: t("Positions that cannot occur"), state: example("chomp", "9 4") },
    { title: t("A program for a judge"), state: example("bash", "10", layout) },
  ].map((entry, i) => ({ ...entry, key: `tour ${i + 1}` }));
}

export function examples(): Entry[] {
  const known: Record<string, [title: string, position: string] | undefined> = {
    bash: [t("The Bash game"), "10"],
    "can-i-win": [t("Add unused numbers, or fall short"), "6 12"],
    chomp: [t("Chomp on two rows"), "9 4"],
    "collect-ends": [t("Collect from the ends of a row"), ""],
    corner: [t("A coin crosses a board"), "8 5"],
    divisors: [t("Subtract a divisor"), "12"],
    "double-or-drop": [t("Take three, or double"), "5"],
    "equal-parts": [t("Cut into equal heaps"), "12"],
    euclid: [t("Euclid’s game"), "4 15"],
    "every-euclid": [t("Euclid’s game, all pairs at once"), "5 3"],
    "fibonacci-nim": [t("Fibonacci Nim"), "20"],
    "flip-multiples": [t("Flip the multiples"), "1 2"],
    grundy: [t("Grundy’s game"), "11"],
    half: [t("Take at most half"), "20"],
    "halve-and-copy": [t("Halve and copy"), "4 3"],
    kayles: [t("Kayles"), "10"],
    largest: [t("Take from the largest heap"), "3 5 7"],
    lasker: [t("Lasker’s Nim"), "3 5 7"],
    "last-loses": [t("The last counter loses"), "10"],
    maharaja: [t("Maharaja Nim"), "11 8"],
    marbles: [t("Bring a marble to the corner"), "2 3"],
    multiply: [t("Multiply up to a target"), "162"],
    nim3: [t("Nim with three heaps"), "3 5 7"],
    "no-repeats": [t("Add unused numbers"), "6 12"],
    "no-return": [t("A walk that never returns"), "4"],
    "one-two-k": [t("Take 1, 2 or k"), "10"],
    palindromes: [t("Take a palindrome"), "25"],
    pie: [t("Share the slices of a pie"), ""],
    "powers-of-two": [t("Take a power of two"), "20"],
    "reach-total": [t("Reach a total, or draw"), "6 12"],
    "row-ends": [t("Take from the ends of a row"), "3 1 4"],
    squares: [t("Take a square"), "19"],
    stairs: [t("Staircase Nim"), "2 3 1 4"],
    "three-heaps": [t("Take equally from three heaps"), "2 5 9"],
    "tree-walk": [t("A walk on a tree"), "2"],
    "write-numbers": [t("Write rising numbers"), "12"],
    "wythoff-near": [t("Wythoff’s game, nearly equal takes"), "11 8"],
    "wythoff-sorted": [t("Wythoff’s game, smaller heap first"), "5 8"],
    wythoff: [t("Wythoff’s game"), "11 8"],
  };
  return Object.keys(files).map((path) => {
    const name = path.replace(/.*\/|\.game$/g, "");
    const [title, position] = known[name] ?? [name, ""];
    return { key: `${name}.game`, title, state: example(name, position) };
  });
}

export function catalogueEntry({ name, usage, example }: CataloguePage): Entry {
  const [game = name, ...numbers] = example.split(" ");
  const own = isOnGraph(name) ? { game: name, rules: edges } : { game };
  return {
    key: name,
    title: usage,
    state: { ...clean, ...own, source: "catalogue", position: numbers.join(" ") },
  };
}
