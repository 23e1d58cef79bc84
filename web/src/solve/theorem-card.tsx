// The pattern of the game, what to ask about it, and its proof file.
import { useState } from "preact/hooks";
import type { Questions, Replies } from "../engine/protocol";
import type { Result } from "../engine/use-reply";
import { Field, Switch } from "../parts/controls";
import { Shown } from "../parts/result";
import { TheoremView } from "../parts/theorem";
import { positionText } from "../parts/wording";
import { go } from "../store";
import { t } from "../words";
import type { PanelProps } from "./panel";
import { ProofFile } from "./proof-file";

interface Props extends PanelProps {
  inquiry: Questions["discover"];
  /** The reply to `inquiry`. */
  found: Result<"discover">;
  /** The position beside the theorem is several heaps, each a game of its own. */
  isSum: boolean;
}

export function TheoremCard({ state, game, quiet, inquiry, found, isSum }: Props) {
  const asksMore = state.grundy || [state.parameters, state.heaps, state.claim].some(Boolean);
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="card pattern">
      <h2 class="unseen">{t("The theorem")}</h2>
      <Shown of={found} quiet={quiet}>
        {(reply) => (
          <>
            <TheoremView {...reply} />
            {isSum && !state.grundy && !state.heaps.trim() && (
              <p>
                {t(
                  "This is about one heap. For several, give “Count of heaps” below, or tick “Grundy values”.",
                )}
              </p>
            )}
            {state.parameters.trim() && (
              <p class="muted">
                {t(
                  "The answer for a position, the picture and the game you play still use the parameters’ given values.",
                )}
              </p>
            )}
            <Firsts {...reply} />
          </>
        )}
      </Shown>
      <details open={isOpen || asksMore} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("Your claim, parameters, Grundy values, proof file")}</summary>
        <div class="row">
          <Field
            name="claim"
            label={t("Your claim")}
            example={state.grundy ? "n % 4" : "n % 4 == 0"}
            wide
          />
          <Field name="parameters" label={t("For every value of")} example="m, k" />
          <Field name="heaps" label={t("Count of heaps")} example="3" />
          <Switch name="grundy" label={t("Grundy values")} />
        </div>
        <ProofFile {...{ game, inquiry, found }} />
      </details>
    </section>
  );
}

function Firsts({ discovery }: Replies["discover"]) {
  const { first_losing: losing, first_values: values, names, counterexample } = discovery;
  const open = (position: string[]) => go({ position: position.join(" ") || "[]", moves: [] });
  if (values) return <p class="muted">{t("The first values: {}", values.join(", "))}</p>;
  // With free parameters these are more than positions, so they cannot be opened.
  if (names) return null;
  const shown = counterexample ? [counterexample] : losing;
  return (
    <div class="row firsts">
      {shown.length > 0 && (
        <span class="muted">
          {counterexample ? t("See why:") : t("The first losing positions:")}
        </span>
      )}
      {shown.map((position) => (
        <button key={position.join()} class="chip" onClick={() => open(position)}>
          {positionText(position)}
        </button>
      ))}
    </div>
  );
}
