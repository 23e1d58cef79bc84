// A question to the engine, as a hook. It gives no reply to any question but the present one, so
// no view can show a result beside a game or a position that it is not about.
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../words";
import { ask } from "./pool";
import type { Failure, Kind, Questions, Replies } from "./protocol";

/** Milliseconds without a key, after which typed text is worth a question. */
export const typingPause = 250;

export interface Result<K extends Kind> {
  reply?: Replies[K];
  failure?: Failure;
  busy: boolean;
  /** There is a reply, and it is not one that stays only until the next has come. */
  fresh: boolean;
}

const retries = new Set<() => void>();

/** Asks again every question that has failed, since they may have failed for one cause. */
export const retry = (): void => retries.forEach((again) => again());

/**
 * Asks whenever the question changes, and cancels the one before. Null asks nothing.
 *
 * `details` are fields that do not change what the question is about, such as a picture's size.
 * When only they or the language change, the last reply stays until the next has come.
 */
export function useReply<K extends Kind>(
  kind: K,
  question: Questions[K] | null,
  pause = 0,
  details: (keyof Questions[K])[] = [],
): Result<K> {
  type Seen = Pick<Result<K>, "reply" | "failure"> & { key?: string; subject?: string };
  const [seen, setSeen] = useState<Seen>({});
  const [attempt, setAttempt] = useState(0);
  const key = question && JSON.stringify({ ...question, language: language(), attempt });
  const isDetail = (name: string) => details.some((detail) => detail === name);
  const subject = JSON.stringify(
    Object.entries(question ?? {}).filter(([name]) => !isDetail(name)),
  );

  useLayoutEffect(() => {
    if (key === null) return;
    const asked = JSON.parse(key) as Questions[K] & { language: string };
    const controller = new AbortController();
    const start = async () => {
      const outcome = await ask(kind, asked, controller.signal);
      if (outcome && !controller.signal.aborted) setSeen({ ...outcome, key, subject });
    };
    const timer = setTimeout(() => void start(), pause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [kind, key, subject, pause]);

  const settled = seen.key === key;
  const failure = settled ? seen.failure : undefined;
  useLayoutEffect(() => {
    const again = () => setAttempt((count) => count + 1);
    if (failure) retries.add(again);
    return () => retries.delete(again);
  }, [failure]);

  return {
    reply: seen.subject === subject ? seen.reply : undefined,
    failure,
    busy: key !== null && !settled,
    fresh: settled && !seen.failure,
  };
}
