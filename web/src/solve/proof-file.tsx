// Saving the proof of the theorem, also for Lean, and checking a proof file.
import { useEffect, useState } from "preact/hooks";
import type { Game, Questions, Replies } from "../engine/protocol";
import { useReply, type Result } from "../engine/use-reply";
import { FileButton, Listing, save } from "../parts/controls";
import { Icon } from "../parts/icon";
import { FailureNote, Shown, Standing } from "../parts/result";
import { respelled } from "../parts/wording";
import { t } from "../words";

const largestProofBytes = 50_000_000;

interface Props {
  game: Game;
  inquiry: Questions["discover"];
  found: Result<"discover">;
}

export function ProofFile({ game, inquiry, found }: Props) {
  // A theorem of the catalogue comes with no file, until the prover is asked for one.
  const [wanted, setWanted] = useState<Replies["discover"]>();
  const isWanted = found.fresh && wanted === found.reply;
  const made = useReply("discover", isWanted ? { ...inquiry, proof: true } : null);
  useEffect(() => {
    if (!made.fresh || !made.reply!.proof) return;
    save("rules.proof", made.reply!.proof);
    setWanted(undefined);
  }, [made.fresh, made.reply]);
  const isProved = found.fresh && found.reply!.discovery.basis === "proved";
  const saveProof = () =>
    found.reply!.proof ? save("rules.proof", found.reply!.proof) : setWanted(found.reply);

  const [forLean, setForLean] = useState<Replies["discover"]>();
  const wantsLean = found.fresh && forLean === found.reply;
  const lean = useReply("discover", wantsLean ? { ...inquiry, proof: true, lean: true } : null);
  useEffect(() => {
    if (!lean.fresh || !lean.reply!.lean) return;
    save("Game.lean", lean.reply!.lean);
    setForLean(undefined);
  }, [lean.fresh, lean.reply]);

  // A file's verdict goes when the game beside it changes. New limits only check it again.
  const { seconds, megabytes, ...rules } = game;
  const present = JSON.stringify(rules);
  const [given, setGiven] = useState<{ proof: string | null; beside: string }>();
  const proof = given?.beside === present ? given.proof : undefined;
  const checked = useReply(
    "verify",
    typeof proof === "string" ? { proof, seconds, megabytes } : null,
  );
  const check = async (file: File) =>
    setGiven({ proof: file.size > largestProofBytes ? null : await file.text(), beside: present });
  return (
    <>
      <div class="row">
        <button aria-disabled={!isProved} onClick={() => isProved && saveProof()}>
          <Icon name="save" />
          {made.busy ? t("Working…") : t("Save the proof")}
        </button>
        <button aria-disabled={!isProved} onClick={() => isProved && setForLean(found.reply)}>
          <Icon name="save" />
          {lean.busy ? t("Working…") : t("Save it for Lean")}
        </button>
        <FileButton label={t("Check a proof file")} onOpen={check} />
      </div>
      {made.failure && <FailureNote failure={made.failure} />}
      {made.fresh && !made.reply!.proof && (
        <p role="status">{t("The prover could not make a proof file for this theorem.")}</p>
      )}
      {lean.failure && <FailureNote failure={lean.failure} />}
      {lean.fresh && lean.reply!.noLean && (
        <p role="status">{t("There is no file for Lean: {}", respelled(lean.reply!.noLean))}</p>
      )}
      {proof === null && (
        <FailureNote
          failure={{ kind: "input", message: t("That file is too large to be a proof.") }}
        />
      )}
      <Shown of={checked}>{(verdict) => <Checked {...verdict} />}</Shown>
    </>
  );
}

function Checked({ holds, statement, rules, flaw }: Replies["verify"]) {
  return (
    <div class="checked" role="status">
      <p class="muted">{t("The file has rules of its own, and this check is about them:")}</p>
      <Listing label={t("The rules in the proof")} text={rules} />
      {holds ? (
        <p>
          <Standing basis="proved" /> {t("The proof holds.")} {statement}
        </p>
      ) : (
        <p class="failure">{t("The proof does not hold: {}", respelled(flaw ?? ""))}</p>
      )}
    </div>
  );
}
