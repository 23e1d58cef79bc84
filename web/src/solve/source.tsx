// The card that says which game it is: its rules or its name, its conventions and its limits.
import { useState } from "preact/hooks";
import { holds, setting, type Convention } from "../conventions";
import {
  isOnGraph,
  rulesFile,
  type CataloguePage,
  type Failure,
  type Game,
} from "../engine/protocol";
import { useReply, type Result } from "../engine/use-reply";
import type { State } from "../link";
import { CheckBox, Choice, Field, FileButton, SaveButton, Switch } from "../parts/controls";
import { FailureNote } from "../parts/result";
import { current, currentStep, edit, openGame } from "../store";
import { t } from "../words";
import { Drafts } from "./drafts";
import { Editor } from "./editor";
import { Guide } from "./guide";
import { Menu } from "./menu";
import { newGame } from "./panel";
import { readGame } from "./read-file";

const editRules = (rules: string) => edit({ ...newGame, rules });
const writeOwn = () => openGame({ source: "rules", misere: false, draws: false });

export function Source({
  state,
  game,
  form,
  fault,
}: {
  state: State;
  game: Game;
  form: Result<"form">;
  fault?: Failure;
}) {
  const pages = useReply("catalogue", {}).reply ?? [];
  const spec = form.fresh ? form.reply!.game : game.game;
  const page = pages.find(({ name }) => name === spec.split(/[:：]/)[0]?.toLowerCase());
  const isGraph = isOnGraph(game.game);
  const isUsual = !state.misere && !state.draws;
  // The message about a file lasts until anything else is done.
  const [refused, setRefused] = useState<{ failure: Failure; state: State }>();
  const openFile = async (file: File) => {
    const opened = await readGame(file, isGraph);
    if (opened.failure) setRefused({ failure: opened.failure, state: current() });
    else openGame(opened.game);
  };
  return (
    <section class="card source">
      <div class="heading">
        <h2>{t("Rules")}</h2>
        <FileButton label={t("Open a file")} onOpen={openFile} />
        {game.rules !== undefined && (
          <SaveButton file={isGraph ? "edges.txt" : rulesFile} text={() => state.rules}>
            {t("Save")}
          </SaveButton>
        )}
      </div>
      {refused?.state === state && <FailureNote failure={refused.failure} />}
      <Menu pages={pages} />
      {state.source === "catalogue" && (
        <>
          <div class="row">
            <Field
              name="game"
              label={t("A game of the catalogue")}
              example={page?.usage}
              also={newGame}
              wide
            />
            <button onClick={writeOwn}>{t("Write my own")}</button>
          </div>
          {page && <PageView page={page} isUsual={isUsual} />}
        </>
      )}
      {game.rules !== undefined && (
        <Editor
          label={isGraph ? t("Edges") : t("Rules")}
          text={game.rules}
          step={currentStep()}
          failure={fault}
          onEdit={editRules}
        />
      )}
      {form.failure && <FailureNote failure={form.failure} />}
      <div class="row switches">
        <ConventionBox state={state} name="misere" label={t("Last mover loses")} />
        <ConventionBox state={state} name="draws" label={t("Endless play draws")} />
        <Switch name="guess" label={t("Accept a conjecture")} />
      </div>
      {isGraph && !isUsual && (
        <p class="muted">
          {t(
            "A file of edges cannot say who loses, or that endless play draws. A link to this page does.",
          )}
        </p>
      )}
      <div class="row">
        <Choice name="seconds" label={t("Time limit")} words={(n) => t("{} s", n)} />
        <Choice name="megabytes" label={t("Memory limit")} words={(n) => `${n} MB`} />
      </div>
      <div class="row">
        <Field name="name" label={t("Keep this game under a name")} />
      </div>
      <Drafts present={state} />
      {state.source === "rules" && <Guide />}
    </section>
  );
}

function ConventionBox({ state, name, label }: { state: State; name: Convention; label: string }) {
  const change = (isOn: boolean) => edit({ ...newGame, ...setting(state, name, isOn) });
  return <CheckBox label={label} checked={holds(state, name)} onChange={change} />;
}

/** The catalogue's theorem is about the usual conventions, so it is left out under others. */
function PageView({ page, isUsual }: { page: CataloguePage; isUsual: boolean }) {
  return (
    <dl class="page">
      <dt>{t("Position")}</dt>
      <dd>{page.position}</dd>
      <dt>{t("Moves")}</dt>
      <dd>{page.move}</dd>
      {isUsual && (
        <>
          <dt>{t("Theorem")}</dt>
          <dd>{page.theorem}</dd>
          <dt>{t("Source")}</dt>
          <dd>{page.source}</dd>
        </>
      )}
    </dl>
  );
}
