// A judge's input and output, a sample to try them on, and the program to submit.
import type { Form } from "../engine/protocol";
import { typingPause, useReply } from "../engine/use-reply";
import { Field, Listing, Switch } from "../parts/controls";
import { Program } from "../parts/program";
import { Shown } from "../parts/result";
import { edit } from "../store";
import { t } from "../words";
import type { PanelProps } from "./panel";

/** The usual layouts, in the game's own names. */
function layoutsOf({ names, defaults, separate, list }: Form): [string, string][] {
  const own = names.slice(0, names.length - defaults).join(" ");
  const count = ["c", "count", "how_many"].find((name) => ![...names, list].includes(name));
  const layouts: [string, string][] = [];
  if (own) layouts.push([t("T cases"), `T {${own}}[T]`], [t("Cases to the end"), `{${own}}...`]);
  const heaps = separate ? own : list;
  if (heaps)
    layouts.push([t("T cases, each a count and its heaps"), `T {${count} ${heaps}[${count}]}[T]`]);
  return layouts;
}

export function ProgramTab({ state, game, form, quiet }: PanelProps) {
  const { input, until, print, printLost, move, between, join } = state;
  const { sayFirst, saySecond, sayDraw, upto, sample, grundy } = state;
  const words = { sayFirst, saySecond, sayDraw, print, printLost, move, between, join };
  const layout = { ...game, input, until, ...words };
  const output = useReply("batch", sample.trim() ? { ...layout, sample } : null, typingPause);
  const claimed = state.usesClaim && state.claim.trim() ? { claim: state.claim, grundy } : {};
  // A layout says for itself how many heaps there are.
  const heaps = input.trim() ? "" : state.heaps;
  return (
    <>
      <p class="muted">
        {t(
          "Describe the judge’s input. Braces hold one case, [T] repeats T times, and ... repeats to the end.",
        )}
      </p>
      <div class="row">
        {form &&
          layoutsOf(form).map(([name, input]) => (
            <button key={name} class="chip" onClick={() => edit({ input })}>
              {name}
            </button>
          ))}
      </div>
      <div class="row">
        <Field name="input" label={t("Input layout")} example="T {n m}[T]" wide />
        <Field name="until" label={t("Input ends at")} example="0 0" />
        <Field name="upto" label={t("Largest number")} example="10^6" />
      </div>
      <div class="row">
        <Field name="print" label={t("Output line")} example="Case #{case}: {verdict}" wide />
        <Field name="sayFirst" label={t("For a win")} example="1" />
        <Field name="saySecond" label={t("For a loss")} example="0" />
        <Field name="sayDraw" label={t("For a draw")} example="draw" />
      </div>
      <details open={[printLost, move, between, join].some(Boolean) || undefined}>
        <summary>{t("Moves and numbers in the output")}</summary>
        <p class="muted">
          {t(
            "A line may have {}: the case’s number, the verdict, the Grundy value, the count of winning moves, the first of them, all of them, and the margin. Any other field is an expression.",
            "{case} {verdict} {grundy} {moves} {first} {all} {score}",
          )}
        </p>
        <div class="row">
          <Field name="printLost" label={t("Line for a loss")} example="lose" wide />
          <Field name="move" label={t("One move")} example="{take} {part}" wide />
          <Field name="between" label={t("Between moves")} example="\n" />
          <Field name="join" label={t("Between cases")} example="," />
        </div>
      </details>
      <div class="sample">
        <label class="field">
          <span>{t("Sample input")}</span>
          <textarea
            value={sample}
            rows={4}
            spellcheck={false}
            onInput={(event) => edit({ sample: event.currentTarget.value })}
          />
        </label>
        <div class="field">
          <span>{t("Its output")}</span>
          <Shown of={output} quiet={quiet}>
            {(text) => <Listing label={t("Its output")} text={text} />}
          </Shown>
        </div>
      </div>
      {state.claim.trim() && <Switch name="usesClaim" label={t("Use my claim in the program")} />}
      {state.parameters.trim() && (
        <p>
          {t(
            "“For every value of” does not apply here. The program is for the values that its first lines name, unless the input layout reads the parameter: {} reads k.",
            "{n k}...",
          )}
        </p>
      )}
      <Program
        question={{ ...layout, ...claimed, upto, heaps }}
        pause={typingPause}
        quiet={quiet}
      />
    </>
  );
}
