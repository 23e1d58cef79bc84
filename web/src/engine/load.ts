// Fetches and compiles the engine's module, once, and says how far that has come.
import moduleUrl from "@module/engine.wasm?url";
import { useLayoutEffect, useState } from "preact/hooks";

let compiled: Promise<WebAssembly.Module> | undefined;
let loaded = 0;
const watchers = new Set<(share: number) => void>();

function report(share: number): void {
  loaded = share;
  watchers.forEach((watcher) => watcher(share));
}

async function download(): Promise<ArrayBuffer> {
  const response = await fetch(moduleUrl);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const reader = response.clone().body!.getReader();
  for (let bytes = 0, piece; (piece = (await reader.read()).value);) {
    bytes += piece.length;
    report(Math.min(bytes / moduleBytes, 0.99));
  }
  return response.arrayBuffer();
}

/** A browser that lacks what the module needs. */
export class TooOld extends Error {}

async function compile(): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") throw new TooOld();
  const bytes = await download();
  // A file that was cut short is no fault of the browser's.
  if (bytes.byteLength === moduleBytes && !WebAssembly.validate(bytes)) throw new TooOld();
  const module = await WebAssembly.compile(bytes);
  report(1);
  return module;
}

/** After a failure the next call tries again. */
export async function engineModule(): Promise<WebAssembly.Module> {
  try {
    return await (compiled ??= compile());
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/** From 0 to 1, which means that the module is ready. */
export function useLoaded(): number {
  const [share, setShare] = useState(loaded);
  useLayoutEffect(() => {
    watchers.add(setShare);
    return () => watchers.delete(setShare);
  }, []);
  return share;
}
