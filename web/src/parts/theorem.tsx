// A discovery: its standing, its statement, how to win, and what it rests on.
import type { Replies } from "../engine/protocol";
import { t } from "../words";
import { CopyButton, Listing } from "./controls";
import { inNotation } from "./notation";
import { Standing } from "./result";
import { abridged, positionText, respelled } from "./wording";

/** A longer strategy is folded away. */
const mostOpenCases = 3;

type Props = Replies["discover"] & {
  /** A lesson has its own reasons, and leaves out how the prover went about it. */
  inLesson?: boolean;
  showsStrategy?: boolean;
};

export function TheoremView({ inLesson, showsStrategy = true, ...reply }: Props) {
  const { basis, kind, statement, formula, notes = [], conjecture } = reply.discovery;
  // A claim stays as it was typed.
  const text = abridged(respelled(statement));
  const [sentence = "", ...cases] = (kind === "claim" ? text : inNotation(text)).split("\n");
  return (
    <div class={`finding ${basis}`}>
      <p role="status">
        <Standing basis={basis} />
      </p>
      <p class="statement">{sentence}</p>
      {cases.length > 0 && <p class="cases">{cases.map((line) => line.trim()).join("\n")}</p>}
      {formula && (
        <div class="as-code">
          <span class="muted">{t("As code:")}</span>
          <code class="formula">{abridged(formula)}</code>
          <CopyButton label={t("Copy the formula")} text={() => formula} />
        </div>
      )}
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      {reply.table && <Listing label={t("The pattern in full")} text={reply.table} />}
      {showsStrategy && <Strategy {...reply} />}
      {!inLesson && <Grounds {...reply} />}
      {conjecture && (
        <p>
          <Standing basis="conjectured" /> {conjecture}
        </p>
      )}
    </div>
  );
}

function Strategy({ discovery: { strategy }, howToWin }: Replies["discover"]) {
  if (!strategy?.length) return null;
  return (
    <details class="strategy" open={strategy.length <= mostOpenCases}>
      <summary>{t("How to win")}</summary>
      {howToWin.includes("\n") && <p class="muted">{howToWin}</p>}
      {strategy.length > 1 && <p class="muted">{t("Use the first line that fits.")}</p>}
      <ul class="steps">
        {strategy.map(({ words }) => (
          <li key={words}>{inNotation(abridged(words))}</li>
        ))}
      </ul>
    </details>
  );
}

function Grounds({ discovery, isLeast, place }: Replies["discover"]) {
  const { basis, counterexample, names, argument } = discovery;
  const named = names && counterexample?.map((n, i) => `${names[i]} = ${n}`).join(", ");
  const example = counterexample && (named ?? positionText(counterexample));
  return (
    <>
      {argument && (
        <details>
          <summary>{t("Why it holds")}</summary>
          <ol class="steps cases">
            {argument.map((step) => (
              <li key={step}>{inNotation(abridged(step))}</li>
            ))}
          </ol>
        </details>
      )}
      {example ? (
        <p class="counterexample">
          {isLeast
            ? t("The least counterexample is {}.", example)
            : t("A counterexample is {}.", example)}
        </p>
      ) : (
        <p class="muted">{respelled(discovery.method, place)}</p>
      )}
      {basis === "conjectured" && discovery.proved_heaps === undefined && (
        <p class="muted">{t("It holds where no number exceeds {}.", discovery.checked_upto)}</p>
      )}
    </>
  );
}
