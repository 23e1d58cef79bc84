// The Solve view: a game on one side, and all that the engine says of it on the other.
import type { CataloguePage, Failure, Form, Game, Play } from "../engine/protocol";
import { rulesFile } from "../engine/protocol";
import { typingPause, useReply, type Result } from "../engine/use-reply";
import { choices, type State } from "../link";
import { AnswerView } from "../parts/answer";
import { fitsPlane, Heaps, Plane } from "../parts/boards";
import { Choice, Field, SaveButton, Switch } from "../parts/controls";
import { FailureNote, Shown } from "../parts/result";
import { Table } from "../parts/table";
import { useMatch } from "../parts/use-match";
import { faultInRules } from "../parts/wording";
import { edit, go } from "../store";
import { t } from "../words";
import { Editor } from "./editor";
import { catalogueEntry, examples, tours } from "./examples";
import { Guide } from "./guide";
import { PictureTab } from "./picture";
import { ProgramTab } from "./program";
import { TheoremCard } from "./theorem-card";

const newGame = { moves: [] };
const editRules = (rules: string) => edit({ ...newGame, rules });

export interface PanelProps {
  state: State;
  game: Game;
  form: Form | undefined;
  /** The game itself is faulty, and the editor already says so. */
  quiet: boolean;
}

function gameOf({ source, game, rules, misere, draws, guess, seconds, megabytes }: State): Game {
  const name = source === "rules" ? rulesFile : game.trim();
  const hasText = name === rulesFile || name === "graph";
  return { game: name, ...(hasText && { rules }), misere, draws, guess, seconds, megabytes };
}

export function Solve({ state }: { state: State }) {
  const game = gameOf(state);
  const { position, parameters, heaps, claim, grundy } = state;
  const form = useReply("form", game, typingPause);
  const names = parameters.split(/[,，、\s]+/).filter(Boolean);
  const found = useReply(
    "discover",
    { ...game, parameters: names, heaps, claim, grundy },
    typingPause,
  );
  const answer = useReply(
    "solve",
    position.trim() ? { ...game, position, explain: true } : null,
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
          {position.trim() && (
            <Shown of={answer} quiet={panel.quiet}>
              {(reply) => <AnswerView {...reply} />}
            </Shown>
          )}
        </section>
      </div>
      <div class="column">
        <TheoremCard
          {...panel}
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
            (position.trim() ? (
              <PlayTab {...panel} />
            ) : (
              <p>{t("Give a position to start from.")}</p>
            ))}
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

function Source({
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
          {page && <PageView page={page} />}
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

function PageView({ page }: { page: CataloguePage }) {
  return (
    <dl class="page">
      <dt>{t("Position")}</dt>
      <dd>{page.position}</dd>
      <dt>{t("Moves")}</dt>
      <dd>{page.move}</dd>
      <dt>{t("Theorem")}</dt>
      <dd>{page.theorem}</dd>
      <dt>{t("Source")}</dt>
      <dd>{page.source}</dd>
    </dl>
  );
}

function PlayTab({ state, game, form, quiet }: PanelProps) {
  const { position, second, moves } = state;
  const match = useMatch(
    { game, position, second, moves, setMoves: (moves) => edit({ moves }) },
    typingPause,
  );
  const board = (play: Play) => {
    if (!form) return null;
    const [x = "", y, ...others] = form.names;
    const isPlane =
      y !== undefined && others.length === 0 && form.defaults === 0 && fitsPlane(play);
    return isPlane ? (
      <Plane {...{ match, play }} names={[x, y]} />
    ) : (
      <Heaps {...{ match, play, form }} />
    );
  };
  return (
    <Table {...{ match, board, quiet }} needsList={() => true}>
      <Switch name="second" label={t("boyi starts")} also={newGame} />
    </Table>
  );
}
