// Two boxes set a game's conventions: "Last mover loses" and "Endless play draws". Written rules
// have a line for each, and there the box stands for that line. So the text alone is the game,
// whether it is read, saved or shared. Only a game of the catalogue needs the state's flags.
import { rulesFile } from "./engine/protocol";
import type { State } from "./link";

export type Convention = "misere" | "draws";

const statements = { misere: "last mover loses", draws: "endless play draws" };
const opposites = { misere: "last mover wins", draws: null };

/** A line's words, without its comment, and with full-width letters and spaces made plain. */
const statementOf = (line: string) =>
  line.normalize("NFKC").replace(/#.*/s, "").trim().replace(/\s+/g, " ");

const isWritten = ({ source, game }: State) => source === "rules" || game.trim() === rulesFile;

const says = (rules: string, name: Convention) =>
  rules.split("\n").some((line) => statementOf(line) === statements[name]);

/** Removes a statement. A comment beside it was typed by someone, so it stays. */
function without(rules: string, statement: string | null): string {
  const kept = (line: string) =>
    statementOf(line) === statement ? (/[#＃].*/s.exec(line) ?? []) : [line];
  return rules.split("\n").flatMap(kept).join("\n");
}

function rewritten(rules: string, name: Convention, isOn: boolean): string {
  if (!isOn) return without(rules, statements[name]);
  if (says(rules, name)) return rules;
  const rest = without(rules, opposites[name]);
  const lineEnd = rest === "" || rest.endsWith("\n") ? "" : "\n";
  return `${rest}${lineEnd}${statements[name]}\n`;
}

export const holds = (state: State, name: Convention): boolean =>
  isWritten(state) ? says(state.rules, name) : state[name];

/** The change of the state that ticks a box, or clears it. */
export const setting = (state: State, name: Convention, isOn: boolean): Partial<State> =>
  isWritten(state) ? { rules: rewritten(state.rules, name, isOn) } : { [name]: isOn };

/** A link may have a flag beside written rules. This moves it into them. */
export function withFlagsInRules(state: State): State {
  if (!isWritten(state)) return state;
  let { rules } = state;
  if (state.misere) rules = rewritten(rules, "misere", true);
  if (state.draws) rules = rewritten(rules, "draws", true);
  return { ...state, rules, misere: false, draws: false };
}
