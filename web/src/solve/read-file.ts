// A file of the reader's, as a game to open. The engine finds out how its text was saved.
import { ask } from "../engine/pool";
import type { Failure } from "../engine/protocol";
import type { State } from "../link";
import { language, t } from "../words";
import { clean } from "./examples";

/** The library's limit for rules is 1 MB. A little more lets it refuse a larger file itself. */
const mostBytes = 2 ** 20 + 1;

type Opened = { game: Partial<State>; failure?: undefined } | { failure: Failure };

/** Beside a graph, a file that is not named as rules are is taken for its edges. */
export async function readGame(file: File, isGraph: boolean): Promise<Opened> {
  let bytes: number[];
  try {
    bytes = [...new Uint8Array(await file.slice(0, mostBytes).arrayBuffer())];
  } catch {
    return { failure: { kind: "input", message: t("{} could not be read.", file.name) } };
  }
  const question = { name: file.name, bytes, language: language() };
  const { reply, failure } = (await ask("text", question, new AbortController().signal))!;
  if (failure) return { failure };
  const rules = new TextDecoder(reply.encoding).decode(new Uint8Array(reply.bytes));
  const isEdges = isGraph && !/\.game\b/i.test(file.name);
  return { game: { ...clean, source: isEdges ? "catalogue" : "rules", rules } };
}
