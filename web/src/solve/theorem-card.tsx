// The pattern of the game, what to ask about it, and its proof file.
import { useEffect, useState } from "preact/hooks";
import type { Questions, Replies } from "../engine/protocol";
import { useReply, type Result } from "../engine/use-reply";
import { Field, Listing, save, Switch } from "../parts/controls";
import { Icon } from "../parts/icon";
import { FailureNote, Shown, Standing } from "../parts/result";
import { TheoremView } from "../parts/theorem";
import { positionText, respelled } from "../parts/wording";
import { go } from "../store";
import { t } from "../words";
import type { PanelProps } from "./solve";

interface Props extends PanelProps {
  found: Result<"discover">;
  /** The position beside the theorem is several heaps, each a game of its own. */
  isSum: boolean;
}

export function TheoremCard({ state, quiet, found, isSum }: Props) {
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
        <ProofFile found={found} seconds={state.seconds} megabytes={state.megabytes} />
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

const largestProofBytes = 50_000_000;

function ProofFile({
  found,
  ...limits
}: {
  found: Result<"discover">;
  seconds: number;
  megabytes: number;
}) {
  // A theorem of the catalogue comes with no file, until the prover is asked for one.
  const [wanted, setWanted] = useState<Questions["discover"] | undefined>();
  const isWanted = found.fresh && wanted === found.asked;
  const made = useReply("discover", isWanted ? { ...wanted!, proof: true } : null);
  useEffect(() => {
    if (!made.fresh || !made.reply!.proof) return;
    save("rules.proof", made.reply!.proof);
    setWanted(undefined);
  }, [made.fresh, made.reply]);
  const isProved = found.fresh && found.reply!.discovery.basis === "proved";
  const saveProof = () =>
    found.reply!.proof ? save("rules.proof", found.reply!.proof) : setWanted(found.asked);

  const [file, setFile] = useState<{ proof: string } | "too large" | null>(null);
  const checked = useReply(
    "verify",
    typeof file === "object" && file ? { ...file, ...limits } : null,
  );
  const open = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (chosen)
      setFile(chosen.size > largestProofBytes ? "too large" : { proof: await chosen.text() });
    input.value = "";
  };
  return (
    <>
      <div class="row">
        <button aria-disabled={!isProved} onClick={() => isProved && saveProof()}>
          <Icon name="save" />
          {made.busy ? t("Working…") : t("Save the proof")}
        </button>
        <label class="button">
          <input type="file" class="unseen" onChange={(event) => void open(event.currentTarget)} />
          {t("Check a proof file")}
        </label>
      </div>
      {made.failure && <FailureNote failure={made.failure} />}
      {made.fresh && !made.reply!.proof && (
        <p role="status">{t("The prover could not make a proof file for this theorem.")}</p>
      )}
      {file === "too large" ? (
        <FailureNote
          failure={{ kind: "input", message: t("That file is too large to be a proof.") }}
        />
      ) : (
        <Shown of={checked.fresh ? checked : { ...checked, reply: undefined }}>
          {({ holds, statement, rules, flaw }) => (
            <div class="checked" role="status">
              {holds ? (
                <p>
                  <Standing basis="proved" /> {t("The proof holds.")} {statement}
                </p>
              ) : (
                <p class="failure">{t("The proof does not hold: {}", respelled(flaw ?? ""))}</p>
              )}
              <Listing label={t("The rules in the proof")} text={rules} />
            </div>
          )}
        </Shown>
      )}
    </>
  );
}
