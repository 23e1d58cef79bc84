// The engine's data and messages, as the page shows them.
import {
  rulesFile,
  type Failure,
  type Place,
  type Position,
  type Winner,
} from "../engine/protocol";
import { t } from "../words";

/** Laying out millions of digits would freeze the page. A saved answer has them all. */
export function abridged(text: string): string {
  const mostDigits = 2000;
  return text.replace(/\d+/g, (n) =>
    n.length > mostDigits ? t("{}…{} ({} digits)", n.slice(0, 30), n.slice(-30), n.length) : n,
  );
}

export function positionText(position: Position): string {
  return abridged(position.length === 1 ? position.join() : `(${position.join(", ")})`);
}

export function partsText(parts: Position[]): string {
  return parts.length === 0 ? t("nothing") : parts.map(positionText).join(" + ");
}

export function verdictText(winner: Winner): string {
  if (winner === "draw") return t("It is a draw.");
  return winner === "first" ? t("The player to move wins.") : t("The player to move loses.");
}

/** The message without the place that opens it, if that is in the text of the editor. */
function afterPlace(message: string, { file, line, column }: Place): string | undefined {
  const heading = column ? `${file}:${line}:${column}: ` : `${file}:${line}: `;
  const isInEditor = file === rulesFile || file === "edges.txt";
  return isInEditor && message.startsWith(heading) ? message.slice(heading.length) : undefined;
}

/** The engine names its options in backticks, for each front to respell. */
export function respelled(message: string, place?: Place | null): string {
  const labels = new Map([
    ["max_seconds", t("Time limit")],
    ["max_memory", t("Memory limit")],
    ["guess", t("Accept a conjecture")],
    ["misere", t("Last mover loses")],
    ["draws", t("Endless play draws")],
    ["for", t("For every value of")],
    ["heaps", t("Count of heaps")],
    ["grundy", t("Grundy values")],
    ["claim", t("Your claim")],
    ["input", t("Input layout")],
    ["until", t("Input ends at")],
    ["print", t("Output line")],
    ["print_lost", t("Line for a loss")],
    ["move", t("One move")],
    ["between", t("Between moves")],
    ["join", t("Between cases")],
    ["upto", t("Largest number")],
  ]);
  const rest = place && afterPlace(message, place);
  const text = place && rest ? t("Line {}: ", place.line) + rest : message;
  return text.replace(/`(\w+)`/g, (whole, name: string) =>
    labels.has(name) ? `“${labels.get(name)}”` : whole,
  );
}

export interface Fault {
  line: number;
  /** In characters, from 1. Without it the whole line is at fault. */
  column?: number;
  message: string;
}

export function faultInRules(failure: Failure | undefined): Fault | undefined {
  if (!failure?.place) return undefined;
  const rest = afterPlace(failure.message, failure.place);
  if (!rest) return undefined;
  const { line, column } = failure.place;
  const message = respelled(rest.replace(/\n.*/s, ""));
  return { line, column: column > 0 ? column : undefined, message };
}

export function failureText({ kind, message, place }: Failure): string {
  switch (kind) {
    case "time":
      return t("The time ran out, so the engine was stopped. Your text is safe.");
    case "memory":
      return t("The browser has no more memory for this. Your text is safe.");
    case "crash":
      return t(
        "The engine stopped, most likely for lack of memory. Your text is safe. ({})",
        message,
      );
    case "browser":
      return t(
        "This browser is too old for boyi’s engine. It needs Chrome 95, Safari 16.4 or Firefox 114, or a later one.",
      );
    case "load":
      return t(
        "The engine could not be loaded. Check the connection, or try a newer browser. ({})",
        message,
      );
    default:
      return abridged(respelled(message, place));
  }
}
