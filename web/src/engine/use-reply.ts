import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../words";
import { ask } from "./pool";
import type { Failure, Kind, Questions, Replies } from "./protocol";

/** Milliseconds without a key, after which typed text is worth a question. */
export const typingPause = 250;

export interface Result<K extends Kind> {
  /** The last good reply, which may be to an earlier question. */
  reply?: Replies[K];
  /** The question of that reply. */
  asked?: Questions[K];
  failure?: Failure;
  busy: boolean;
  /** `reply` answers the present question. */
  fresh: boolean;
}

const retries = new Set<() => void>();

/** Asks again every question that has failed, since they may have failed for one cause. */
export const retry = (): void => retries.forEach((again) => again());

/** Asks whenever the question changes, and cancels the one before. Null asks nothing. */
export function useReply<K extends Kind>(
  kind: K,
  question: Questions[K] | null,
  pause = 0,
): Result<K> {
  type Seen = Pick<Result<K>, "reply" | "asked" | "failure"> & { key?: string };
  const [seen, setSeen] = useState<Seen>({});
  const [attempt, setAttempt] = useState(0);
  const key = question && JSON.stringify({ ...question, language: language(), attempt });

  useLayoutEffect(() => {
    if (key === null) return;
    const asked = JSON.parse(key) as Questions[K] & { language: string };
    const controller = new AbortController();
    const start = async () => {
      const outcome = await ask(kind, asked, controller.signal);
      if (!outcome || controller.signal.aborted) return;
      const { reply, failure } = outcome;
      setSeen((last) => (failure ? { ...last, failure, key } : { reply, asked, key }));
    };
    const timer = setTimeout(() => void start(), pause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [kind, key, pause]);

  const settled = seen.key === key;
  const failure = settled ? seen.failure : undefined;
  useLayoutEffect(() => {
    const again = () => setAttempt((count) => count + 1);
    if (failure) retries.add(again);
    return () => retries.delete(again);
  }, [failure]);

  return {
    reply: seen.reply,
    asked: seen.asked,
    failure,
    busy: key !== null && !settled,
    fresh: settled && !seen.failure,
  };
}
