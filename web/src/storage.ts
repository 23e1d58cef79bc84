// What the browser keeps between visits: the reader's preferences, drafts of typed games, and
// progress in the lessons.
//
// Each has a key of its own in localStorage, which begins with the format's version. So a write
// that fails, or an entry that cannot be read, harms no other entry. Within a version no key or
// field may change its meaning; web/tests/samples/storage-1.json is a sample.
import { blank, filledFields, readFields, type State } from "./link";

const prefix = "boyi.1.";
const draftPrefix = `${prefix}draft.`;

/** Null if the browser refuses access to its storage. */
function withStorage<Value>(action: (storage: Storage) => Value): Value | null {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

/** False if the storage is refused or full. The key then keeps what it had. */
function put(key: string, text: string): boolean {
  return withStorage((storage) => storage.setItem(key, text)) !== null;
}

const preferenceNames = ["language", "theme", "view"] as const;

export function preference<Name extends (typeof preferenceNames)[number]>(name: Name): State[Name] {
  const stored = withStorage((storage) => storage.getItem(prefix + name));
  return readFields({ [name]: stored })?.[name] ?? blank[name];
}

export function keepPreferences(changes: Partial<State>): void {
  for (const name of preferenceNames) {
    const value = changes[name];
    if (value !== undefined) put(prefix + name, value);
  }
}

/** What can be typed about a game, besides the game itself. */
export const questionNames = [
  "misere",
  "draws",
  "guess",
  "parameters",
  "heaps",
  "grundy",
  "claim",
  "position",
  "input",
  "until",
  "print",
  "sayFirst",
  "saySecond",
  "sayDraw",
  "upto",
  "printLost",
  "move",
  "between",
  "join",
  "sample",
  "usesClaim",
  "name",
] as const;

const workNames = ["source", "game", "rules", ...questionNames] as const;

/** A game, and all that can be typed about it. */
export type Work = Pick<State, (typeof workNames)[number]>;

export const workOf = (state: Work): Work =>
  Object.fromEntries(workNames.map((name) => [name, state[name]])) as Work;

export const isSameWork = (a: Work, b: Work): boolean =>
  workNames.every((name) => a[name] === b[name]);

export interface Draft {
  key: string;
  /** When it was last changed. */
  time: Date;
  work: Work;
}

function readDraft(key: string): Draft | null {
  return withStorage((storage) => {
    const stored = JSON.parse(storage.getItem(key) ?? "") as { time: string; fields: unknown };
    const time = new Date(stored.time);
    const state = readFields(stored.fields);
    return state && !isNaN(time.getTime()) ? { key, time, work: workOf(state) } : null;
  });
}

/** The newest comes first. Those that cannot be read are counted, and left as they are. */
export function storedDrafts(): { drafts: Draft[]; damaged: number } {
  const keys = (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(draftPrefix));
  const drafts = keys.map(readDraft).filter((draft) => draft !== null);
  drafts.sort((a, b) => b.time.getTime() - a.time.getTime());
  return { drafts, damaged: keys.length - drafts.length };
}

export const draftOf = (work: Work): Draft | undefined =>
  storedDrafts().drafts.find((draft) => isSameWork(draft.work, work));

/**
 * Stores a change. It replaces only a draft that is exactly the work before the change, and
 * otherwise adds one. So an example, a link or a second tab can never write over other work.
 */
export function keepDraft(before: Work, after: Work): boolean {
  const key =
    draftOf(before)?.key ?? draftPrefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
  return put(key, JSON.stringify({ time: new Date(), fields: filledFields(workOf(after)) }));
}

export function removeDraft({ key }: Draft): void {
  withStorage((storage) => storage.removeItem(key));
}

export interface Progress {
  /** The reader has beaten the engine. */
  won: boolean;
  /** Exercises that were right at the first try. */
  solved: number;
  /** Losing positions that were met, each as its game's name, a space, and its numbers with commas. */
  found: string[];
}

export const noProgress: Progress = { won: false, solved: 0, found: [] };

const progressKey = (lesson: State["lesson"]): string => `${prefix}lesson.${lesson}`;

/** Null if it cannot be read. */
export function storedProgress(lesson: State["lesson"]): Progress | null {
  return withStorage((storage) => {
    const text = storage.getItem(progressKey(lesson));
    const stored = text === null ? noProgress : (JSON.parse(text) as Progress);
    const isWhole = typeof stored.won === "boolean" && Number.isInteger(stored.solved);
    return isWhole && stored.found.every((one) => typeof one === "string") ? stored : null;
  });
}

/** An entry that cannot be read is left as it is. */
export function keepProgress(lesson: State["lesson"], progress: Progress): boolean {
  return storedProgress(lesson) !== null && put(progressKey(lesson), JSON.stringify(progress));
}
