// The one state of the page, kept in step with the address.
import { useLayoutEffect, useState } from "preact/hooks";
import { blank, fromLink, longestLink, toLink, type LinkFault, type State } from "./link";

interface Store {
  state: State;
  /** "unsaved" if the state is too long for the address. */
  trouble: LinkFault | "unsaved" | null;
}

let store: Store = { state: blank, trouble: null };
let onChange = (): void => undefined;

function set(next: Store): void {
  store = next;
  onChange();
}

/** A faulty link leaves the page as it is. */
function readAddress(): void {
  const read = fromLink(location.hash);
  if (typeof read === "string") set({ state: store.state, trouble: read });
  else if (history.state) set({ state: history.state as State, trouble: "unsaved" });
  else set({ state: read, trouble: null });
}

// A state that is too long for a link still goes with its entry in the history, so a reload and
// the back button keep it.
function write(method: "pushState" | "replaceState", changes: Partial<State>): void {
  const state = { ...store.state, ...changes };
  const link = toLink(state);
  const fits = link.length <= longestLink;
  set({ state, trouble: fits ? null : "unsaved" });
  try {
    history[method](fits ? null : state, "", fits ? link : location.pathname + location.search);
  } catch {
    // Safari refuses more than ten changes a second. The next one catches up.
  }
}

/** A small change, such as a key that was typed. */
export const edit = (changes: Partial<State>): void => write("replaceState", changes);

/** A step that the back button undoes. */
export const go = (changes: Partial<State>): void => write("pushState", changes);

export const current = (): State => store.state;

/** For the root of the page, which then draws everything again. */
export function useStore(): Store {
  const [, setSeen] = useState(store);
  useLayoutEffect(() => {
    onChange = () => setSeen(store);
  }, []);
  return store;
}

addEventListener("popstate", readAddress);
readAddress();
