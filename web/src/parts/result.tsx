// The frame round any reply: work in hand, a failure, or the result.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Failure, Kind, Replies } from "../engine/protocol";
import { retry, type Result } from "../engine/use-reply";
import { t } from "../words";
import { Listing } from "./controls";
import { Icon } from "./icon";
import { failureText } from "./wording";

export function FailureNote({ failure }: { failure: Failure }) {
  const [first, ...rest] = failureText(failure).split("\n");
  const mayPass = !["input", "unanswered", "browser"].includes(failure.kind);
  const isQuotation = rest[0]?.startsWith(" ");
  return (
    <div class="failure" role="alert">
      <p>{isQuotation ? first : [first, ...rest].join("\n")}</p>
      {isQuotation && <Listing label={t("Details")} text={rest.join("\n")} />}
      {mayPass && <button onClick={retry}>{t("Try again")}</button>}
    </div>
  );
}

interface Props<K extends Kind> {
  of: Result<K>;
  /** The failure is shown elsewhere. */
  quiet?: boolean;
  children: (reply: Replies[K]) => ComponentChildren;
}

export function Shown<K extends Kind>({ of: result, quiet, children }: Props<K>) {
  const { reply, failure, busy, fresh } = result;
  // The frame keeps its height while it waits, so that a box beneath does not jump at each key.
  const frame = useRef<HTMLDivElement>(null);
  const minHeight = busy ? `${frame.current?.offsetHeight ?? 0}px` : "";
  return (
    <div class="result" aria-busy={busy} ref={frame} style={{ minHeight }}>
      {busy && <p class={reply === undefined ? "working" : "working over"}>{t("Working…")}</p>}
      {failure && !quiet && <FailureNote failure={failure} />}
      {failure && quiet && <p class="muted">{t("No result: see the message under the rules.")}</p>}
      {reply !== undefined && <div class={fresh ? "fresh" : "stale"}>{children(reply)}</div>}
    </div>
  );
}

export type Basis = "theorem" | "proved" | "search" | "conjectured" | "refuted" | "none";

/** How sure a result is. Each kind has its own sign, outline and word, as well as its colour. */
export function Standing({ basis }: { basis: Basis }) {
  const [icon, word] = (
    {
      theorem: ["tick", t("Theorem")],
      proved: ["tick", t("Proved")],
      search: ["lens", t("By search")],
      conjectured: ["query", t("Conjecture, not proved")],
      refuted: ["cross", t("Refuted")],
      none: ["dash", t("No pattern found")],
    } as const
  )[basis];
  return (
    <span class={`standing ${basis}`}>
      <Icon name={icon} />
      {word}
    </span>
  );
}
