// A discovery: its standing, its statement, and what it rests on.
import type { Replies } from "../engine/protocol";
import { t } from "../words";
import { Listing } from "./controls";
import { Standing } from "./result";
import { abridged, positionText, respelled } from "./wording";

export function TheoremView({ discovery, table, isLeast, place }: Replies["discover"]) {
  const { basis, statement, formula, counterexample, names } = discovery;
  const [sentence = "", ...cases] = abridged(respelled(statement)).split("\n");
  const named = names && counterexample?.map((n, i) => `${names[i]} = ${n}`).join(", ");
  const example = counterexample && (named ?? positionText(counterexample));
  return (
    <div class={`finding ${basis}`}>
      <p role="status">
        <Standing basis={basis} />
      </p>
      <p class="statement">{sentence}</p>
      {cases.length > 0 && <p class="formula">{cases.map((line) => line.trim()).join("\n")}</p>}
      {formula && cases.length === 0 && !statement.includes(formula) && (
        <p class="formula">{abridged(formula)}</p>
      )}
      {discovery.notes?.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      {table && <Listing label={t("The pattern in full")} text={table} />}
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
      {discovery.conjecture && (
        <p>
          <Standing basis="conjectured" /> {discovery.conjecture}
        </p>
      )}
    </div>
  );
}
