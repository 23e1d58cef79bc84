import { Icon } from "../parts/icon";

export interface Verdict {
  /** Without it the words are no judgement. */
  isRight?: boolean;
  reason?: string;
}

/** What is said of an answer. It is always there, so that a screen reader hears it change. */
export function Feedback({ isRight, reason }: Verdict) {
  const kind = isRight === undefined ? "" : isRight ? "right" : "wrong";
  return (
    <p class={`feedback ${kind}`} role="status">
      {kind && <Icon name={isRight ? "tick" : "cross"} />}
      {reason}
    </p>
  );
}
