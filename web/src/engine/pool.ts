// The workers. One that is busy reads no messages, so to cancel a question is to end its worker.
// That loses nothing, as every question is whole in itself, and a new worker costs little, as all
// share one compiled module.
import { engineModule, TooOld } from "./load";
import type { Failure, Kind, Outcome, Questions, Request } from "./protocol";
import { blank } from "../link";

/** The Solve view has three questions that may be long, and quick ones should not wait for them. */
const mostWorkers = 4;
/** The engine minds its own time limit, except within one operation on huge numbers. */
const secondsOfGrace = 5;

const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let running = 0;

const failed = (kind: Failure["kind"], message = "") => ({ failure: { kind, message } });

/** Memory that a worker has taken is never given back, so one that met a limit is not kept. */
function leavesWorkerFit({ reply, failure }: Outcome<Kind>): boolean {
  if (failure) return failure.kind === "input" || failure.kind === "unanswered";
  return !(
    typeof reply === "object" &&
    "discovery" in reply &&
    reply.discovery.obstacle === "limit"
  );
}

function run(
  request: Request,
  seconds: number,
  signal: AbortSignal,
): Promise<Outcome<Kind> | null> {
  const worker =
    idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    const finish = (outcome: Outcome<Kind> | null) => {
      clearTimeout(watchdog);
      signal.removeEventListener("abort", cancel);
      worker.onmessage = worker.onerror = null;
      if (outcome && leavesWorkerFit(outcome)) idle.push(worker);
      else worker.terminate();
      resolve(outcome);
    };
    const cancel = () => finish(null);
    const watchdog = setTimeout(() => finish(failed("time")), 1000 * (seconds + secondsOfGrace));
    signal.addEventListener("abort", cancel);
    worker.onmessage = (event: MessageEvent<Outcome<Kind>>) => finish(event.data);
    worker.onerror = (event) => finish(failed("load", event.message));
    worker.postMessage(request);
  });
}

/** Null if the signal cancelled the question. */
export async function ask<K extends Kind>(
  kind: K,
  fields: Questions[K] & { language: string },
  signal: AbortSignal,
): Promise<Outcome<K> | null> {
  let module: WebAssembly.Module;
  try {
    module = await engineModule();
  } catch (error) {
    return failed(error instanceof TooOld ? "browser" : "load", String(error));
  }
  while (running === mostWorkers) await new Promise<void>((wake) => waiting.push(wake));
  if (signal.aborted) return null;

  const question = { ask: kind, seconds: blank.seconds, megabytes: blank.megabytes, ...fields };
  running++;
  try {
    const request = { module, question: JSON.stringify(question) };
    return (await run(request, question.seconds, signal)) as Outcome<K> | null;
  } finally {
    running--;
    for (const wake of waiting.splice(0)) wake();
  }
}
