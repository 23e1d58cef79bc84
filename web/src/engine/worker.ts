// Runs the engine away from the page, one question at a time.
import createEngine, { type Engine } from "@module/engine.js";
import type { Request } from "./protocol";

let engine: Engine | undefined;

async function outcomeOf({ module, question }: Request): Promise<unknown> {
  try {
    engine ??= await createEngine({
      instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
    });
    const pointer = engine.stringToNewUTF8(question);
    const text = engine.UTF8ToString(engine._boyi_ask(pointer) >>> 0);
    engine._free(pointer);
    return JSON.parse(text);
  } catch (error) {
    // GMP aborts when it gets no memory, and the browser's own stack may overflow.
    return { failure: { kind: "crash", message: String(error) } };
  }
}

onmessage = async (event: MessageEvent<Request>) => postMessage(await outcomeOf(event.data));
