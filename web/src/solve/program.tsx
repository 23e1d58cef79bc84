import { typingPause, useReply } from "../engine/use-reply";
import { CopyButton, Field, Listing, SaveButton } from "../parts/controls";
import { Shown } from "../parts/result";
import { t } from "../words";
import type { PanelProps } from "./panel";

/** A C++ program for a judge, and the layout of its input and output. */
export function ProgramTab({ state, game, quiet }: PanelProps) {
  const { input, until, print, sayFirst, saySecond, sayDraw, upto, heaps } = state;
  const program = useReply(
    "emit",
    { ...game, input, until, print, sayFirst, saySecond, sayDraw, upto, heaps },
    typingPause,
  );
  return (
    <>
      <p class="muted">
        {t(
          "A C++ program to submit. In the layout, braces hold one case, [T] repeats T times, and ... repeats to the end.",
        )}
      </p>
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
      {state.parameters.trim() && (
        <p>
          {t(
            "“For every value of” does not apply here. The program is for the values that its first lines name, unless the input layout reads the parameter: {} reads k.",
            "{n k}...",
          )}
        </p>
      )}
      <Shown of={program} quiet={quiet}>
        {(code) => (
          <>
            <Listing label={t("Program")} text={code} />
            {program.fresh && (
              <div class="row">
                <CopyButton label={t("Copy")} text={() => code} />
                <SaveButton file="solution.cpp" text={() => code}>
                  solution.cpp
                </SaveButton>
              </div>
            )}
          </>
        )}
      </Shown>
    </>
  );
}
