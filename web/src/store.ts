// The one state of the page, kept in step with the address and with the browser's storage.
import { useLayoutEffect, useState } from "preact/hooks";
import { withFlagsInRules } from "./conventions";
import { blank, fromLink, longestLink, toLink, type LinkFault, type State } from "./link";
import {
  draftOf,
  isSameWork,
  keepDraft,
  keepPreferences,
  preference,
  storedDrafts,
  workOf,
} from "./storage";

interface Store {
  state: State;
  /** Counts the steps taken through the history, in either direction. */
  step: number;
  /** Why the link in the address was not opened. */
  linkFault: LinkFault | null;
  /** The storage refused the last draft. */
  isUnkept: boolean;
  /** Text that the browser would not copy or save. */
  byHand: string | null;
}

/** Goes with each entry of the history that this page has shown. */
interface Visit {
  /** A state that is too long for a link, so that a reload and the back button keep it. */
  long?: State;
}

let store: Store = {
  state: { ...blank, language: preference("language"), theme: preference("theme") },
  step: 0,
  linkFault: null,
  isUnkept: false,
  byHand: null,
};
let onChange = (): void => undefined;
/** The state in which this tab last left Solve. It outlasts the back button. */
let lastSolved: State | undefined;

function set(changes: Partial<Store>): void {
  store = { ...store, ...changes };
  onChange();
}

/** Null if the state is too long for a link. */
export function addressOf(state: State): string | null {
  const link = toLink(state);
  return link.length <= longestLink ? new URL(link, location.href).href : null;
}

function writeAddress(method: "pushState" | "replaceState"): void {
  const address = addressOf(store.state);
  const visit: Visit = address ? {} : { long: store.state };
  try {
    history[method](visit, "", address ?? location.pathname + location.search);
  } catch {
    // Safari refuses more than ten changes a second. The next one catches up.
  }
}

/** A link opens in its own language and theme, but a step back or forward changes neither. */
function readAddress(isStep: boolean): void {
  const visit = history.state as Visit | null;
  const read = visit?.long ?? fromLink(location.hash);
  if (typeof read === "string") {
    set({ linkFault: read });
    // The address goes back to what is on screen, unless a reload may yet open the link.
    if (read !== "newer") writeAddress("replaceState");
    return;
  }
  const looks = isStep && visit ? store.state : read;
  const language = looks.language || store.state.language;
  const theme = looks.theme || store.state.theme;
  const state = withFlagsInRules({ ...read, language, theme });
  set({ state, step: store.step + 1, linkFault: null });
  if (looks !== read) writeAddress("replaceState");
  else if (!visit) history.replaceState({} satisfies Visit, "");
}

function write(method: "pushState" | "replaceState", changes: Partial<State>): void {
  const before = store.state;
  const state = withFlagsInRules({ ...before, ...changes });
  const isStep = method === "pushState";
  if (isStep && toLink(state) === toLink(before)) return;
  if (before.view === "solve" || state.view === "solve") lastSolved = state;
  set({ state, step: store.step + Number(isStep), linkFault: null });
  writeAddress(method);
  keepPreferences({ ...changes, view: state.view });
}

function keepWork(before: State): void {
  if (!isSameWork(before, store.state)) set({ isUnkept: !keepDraft(before, store.state) });
}

/** A small change, such as a key that was typed. If it changes the work, that is now a draft. */
export function edit(changes: Partial<State>): void {
  const before = store.state;
  write("replaceState", changes);
  keepWork(before);
}

/** A step that the back button undoes. A draft follows it, but no draft is begun. */
export function go(changes: Partial<State>): void {
  const before = store.state;
  write("pushState", changes);
  if (draftOf(before)) keepWork(before);
}

/** A step to another game. The draft of the game that it replaces stays as it is. */
export function openGame(game: Partial<State>): void {
  write("pushState", { moves: [], ...game, view: "solve" });
}

/** The game to go on with in Solve, if there is one. */
export function gameInHand(): Partial<State> | undefined {
  const state = lastSolved ?? store.state;
  if (isSameWork(state, blank)) return storedDrafts().drafts[0]?.work;
  return { ...workOf(state), moves: state.moves, second: state.second, tab: state.tab };
}

export const current = (): State => store.state;
export const currentStep = (): number => store.step;
export const offerByHand = (text: string | null): void => set({ byHand: text });
export const redraw = (): void => set({});

/** For the root of the page, which then draws everything again. */
export function useStore(): Store {
  const [, setSeen] = useState(store);
  useLayoutEffect(() => {
    onChange = () => setSeen(store);
  }, []);
  return store;
}

/** At the plain address, a reader who was last in Solve goes on with the newest draft. */
function start(): void {
  const isPlain = location.hash === "" && !(history.state as Visit | null)?.long;
  const draft = isPlain && preference("view") === "solve" && storedDrafts().drafts[0];
  if (draft) write("replaceState", { ...draft.work, view: "solve" });
  else readAddress(false);
}

addEventListener("popstate", () => readAddress(true));
addEventListener("storage", redraw);
start();
