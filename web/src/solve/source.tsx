// The card that says which game it is: its rules or its name, its conventions and its limits.
import { rulesFile, type CataloguePage, type Failure, type Game } from "../engine/protocol";
import { useReply, type Result } from "../engine/use-reply";
import type { State } from "../link";
import { Choice, Field, SaveButton, Switch } from "../parts/controls";
import { FailureNote } from "../parts/result";
import { edit, go } from "../store";
import { t } from "../words";
import { Editor } from "./editor";
import { catalogueEntry, examples, tours } from "./examples";
import { Guide } from "./guide";
import { newGame } from "./panel";

const editRules = (rules: string) => edit({ ...newGame, rules });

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
  const isGraph = game.game === "graph";
  return (
    <section class="card source">
      <div class="heading">
        <h2>{t("Rules")}</h2>
        <Menu pages={pages} />
        {game.rules !== undefined && (
          <SaveButton file={isGraph ? "edges.txt" : rulesFile} text={() => state.rules}>
            {t("Save")}
          </SaveButton>
        )}
      </div>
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
            <button onClick={() => go({ ...newGame, source: "rules" })}>{t("Write my own")}</button>
          </div>
          {page && <PageView page={page} isUsual={!state.misere && !state.draws} />}
        </>
      )}
      {game.rules !== undefined && (
        <Editor
          label={isGraph ? t("Edges") : t("Rules")}
          text={game.rules}
          failure={fault}
          onEdit={editRules}
        />
      )}
      {form.failure && <FailureNote failure={form.failure} />}
      <div class="row">
        <Switch name="misere" label={t("Last mover loses")} also={newGame} />
        <Switch name="draws" label={t("Endless play draws")} also={newGame} />
        <Switch name="guess" label={t("Accept a conjecture")} />
      </div>
      <div class="row">
        <Choice name="seconds" label={t("Time limit")} words={(n) => t("{} s", n)} />
        <Choice name="megabytes" label={t("Memory limit")} words={(n) => `${n} MB`} />
      </div>
      {state.source === "rules" && <Guide />}
    </section>
  );
}

function Menu({ pages }: { pages: CataloguePage[] }) {
  const groups = [
    { label: t("Things to try"), entries: tours() },
    { label: t("Example rules"), entries: examples() },
    { label: t("The catalogue"), entries: pages.map(catalogueEntry) },
  ];
  const open = (menu: HTMLSelectElement) => {
    const entry = groups.flatMap(({ entries }) => entries).find(({ key }) => key === menu.value);
    if (entry) go(entry.state);
  };
  return (
    <select
      aria-label={t("Open an example")}
      onChange={(event) => open(event.currentTarget)}
      onBlur={(event) => (event.currentTarget.value = "")}
    >
      <option value="">{t("Open an example")}</option>
      {groups.map(({ label, entries }, i) => (
        <optgroup key={i} label={label}>
          {entries.map(({ key, title }) => (
            <option key={key} value={key}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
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
