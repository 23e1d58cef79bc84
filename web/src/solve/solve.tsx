// The Solve view: a game on one side, and all that the engine says of it on the other.
import type { Form } from "../engine/protocol";
import { typingPause, useReply } from "../engine/use-reply";
import { choices, type State } from "../link";
import { AnswerView } from "../parts/answer";
import { Field, SaveButton } from "../parts/controls";
import { Shown } from "../parts/result";
import { faultInRules } from "../parts/wording";
import { edit } from "../store";
import { t } from "../words";
import { gameOf, newGame, type PanelProps } from "./panel";
import { PictureTab } from "./picture";
import { PlayTab } from "./play";
import { ProgramTab } from "./program";
import { Source } from "./source";
import { TheoremCard } from "./theorem-card";

export function Solve({ state }: { state: State }) {
  const game = gameOf(state);
  const { position, parameters, heaps, claim, grundy } = state;
  const form = useReply("form", game, typingPause);
  const names = parameters.split(/[,，、\s]+/).filter(Boolean);
  const inquiry = { ...game, parameters: names, heaps, claim, grundy };
  const found = useReply("discover", inquiry, typingPause);
  const hasPosition = !!position.trim() || !!form.reply?.hasStart;
  const answer = useReply(
    "solve",
    hasPosition ? { ...game, position, explain: true } : null,
    typingPause,
  );

  // Some faults of the rules show only when they are run.
  const fault = form.failure ?? [answer.failure, found.failure].find(faultInRules);
  const panel: PanelProps = { state, game, form: form.reply, quiet: !!form.failure };
  const tabs = { picture: t("Picture"), play: t("Play"), program: t("Program") };
  return (
    <>
      <h1 class="unseen">{t("Solve a game")}</h1>
      <div class="column">
        <Source state={state} game={game} form={form} fault={fault} />

        <section class="card position">
          <div class="row">
            <Field
              name="position"
              label={positionLabel(form.reply)}
              also={newGame}
              example="5 8, 10^18+7"
              wide
            />
            {answer.fresh && (
              <SaveButton
                file="answer.json"
                text={() =>
                  JSON.stringify({ ...answer.reply!.answer, explanation: undefined }) + "\n"
                }
              >
                JSON
              </SaveButton>
            )}
          </div>
          {hasPosition && (
            <Shown of={answer} quiet={panel.quiet}>
              {(reply) => <AnswerView {...reply} />}
            </Shown>
          )}
        </section>
      </div>
      <div class="column">
        <TheoremCard
          {...panel}
          inquiry={inquiry}
          found={found}
          isSum={(answer.reply?.answer.parts.length ?? 0) > 1}
        />
        <section class="card tabbed">
          <nav class="tabs" aria-label={t("More about this game")}>
            {choices.tab.map((tab) => (
              <button key={tab} aria-current={tab === state.tab} onClick={() => edit({ tab })}>
                {tabs[tab]}
              </button>
            ))}
          </nav>
          {state.tab === "picture" && <PictureTab {...panel} answer={answer} />}
          {state.tab === "play" &&
            (hasPosition ? <PlayTab {...panel} /> : <p>{t("Give a position to start from.")}</p>)}
          {state.tab === "program" && <ProgramTab {...panel} />}
        </section>
      </div>
    </>
  );
}

function positionLabel(form: Form | undefined): string {
  if (!form) return t("Position");
  if (form.separate || form.names.length === 0) return t("Position: one number or several");
  return t("Position: {}", form.names.join(", "));
}
