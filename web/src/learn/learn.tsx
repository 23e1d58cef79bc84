// The Learn view: rules, a game, the losing positions met in it, the theorem, and any position.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Form, Play, Position } from "../engine/protocol";
import { typingPause, useReply } from "../engine/use-reply";
import { blank, choices, type State } from "../link";
import { AnswerView } from "../parts/answer";
import { fitsHeaps, fitsPlane, Heaps, Plane, Track } from "../parts/boards";
import { Choice, Switch, TextBox } from "../parts/controls";
import { Shown } from "../parts/result";
import { Table } from "../parts/table";
import { TheoremView } from "../parts/theorem";
import { useMatch } from "../parts/use-match";
import { positionText } from "../parts/wording";
import { edit, go } from "../store";
import { t } from "../words";
import { lessons, type Lesson } from "./lessons";
import { FloatingPoint, FourFacts, Pairs } from "./wythoff";

const newGame = { lessonMoves: [] };
const newStart = { ...newGame, lessonStart: "" };
const heapsOfCounters: Form = { names: [], defaults: 0, separate: true, counters: true };

export function Learn({ state }: { state: State }) {
  const all = lessons(state);
  const lesson = all[state.lesson];
  const next = choices.lesson[choices.lesson.indexOf(state.lesson) + 1];
  const open = (name: State["lesson"]) => {
    if (name === state.lesson) return;
    go({ ...newStart, lesson: name, lessonSecond: false, probe: blank.probe });
    scrollTo(0, 0);
  };
  return (
    <>
      <nav class="lessons" aria-label={t("Lessons")}>
        {choices.lesson.map((name, i) => (
          <button key={name} aria-current={name === state.lesson} onClick={() => open(name)}>
            <span class="number">{i + 1}</span> {all[name].name}
          </button>
        ))}
      </nav>
      <LessonView key={state.lesson} lesson={lesson} state={state} />
      {next && (
        <p class="onward">
          <button class="primary" onClick={() => open(next)}>
            {t("Next lesson: {}", all[next].title)}
          </button>
        </p>
      )}
    </>
  );
}

/** The losing positions that the reader has met in this game, over all its rounds. */
function useFound(game: string, met: Position[]): Position[] {
  const found = useRef({ game, keys: [] as string[] });
  const known = found.current.game === game ? found.current.keys : [];
  const keys = [...new Set([...known, ...met.map(String)])];
  useLayoutEffect(() => {
    found.current = { game, keys };
  });
  return keys.map((key) => key.split(","));
}

function LessonView({ lesson, state }: { lesson: Lesson; state: State }) {
  const { game } = lesson;
  const match = useMatch({
    game: { game },
    position: state.lessonStart || lesson.start,
    second: state.lessonSecond,
    moves: state.lessonMoves,
    setMoves: (lessonMoves) => edit({ lessonMoves }),
  });
  // The box may be emptied while it is edited, but a blank in the state means the lesson's own.
  const [emptied, setEmptied] = useState(false);
  const probe = state.probe || (emptied ? "" : lesson.probe);
  const answer = useReply(
    "solve",
    probe.trim() ? { game, position: probe, explain: true } : null,
    typingPause,
  );
  const theorem = useReply("discover", lesson.theorem);
  const losing = useReply("losing", { game, ...lesson.range });

  const turns = match.result.fresh ? match.result.reply!.turns : [];
  const met = turns.filter((turn) => turn.winner === "second").map((turn) => turn.parts.flat());
  if (answer.fresh && state.probe && answer.reply!.answer.winner === "second")
    met.push(answer.reply!.answer.parts.flatMap((part) => part.position));
  // Nim's losing positions are collected as three heaps in order, of which some may be empty.
  const inOrder = (position: Position) => {
    const heaps = position.filter((n) => n !== "0").sort((a, b) => Number(a) - Number(b));
    return [...["0", "0", "0"].slice(heaps.length), ...heaps];
  };
  const found = useFound(game, state.lesson === "nim" ? met.map(inOrder) : met);
  const [revealed, setRevealed] = useState(false);
  const marks = revealed && losing.fresh ? losing.reply! : found;

  const isPlane = (play: Play) => state.lesson === "wythoff" && fitsPlane(play);
  const isTrack = (play: Play) => state.lesson === "count" && play.turns[0]?.parts.length === 1;
  const board = (play: Play) => {
    if (isPlane(play)) return <Plane {...{ match, play, marks }} names={["a", "b"]} />;
    if (isTrack(play)) return <Track {...{ match, play, marks }} last={state.target} />;
    return (
      <Heaps
        {...{ match, play }}
        form={{ ...heapsOfCounters, counters: state.lesson !== "count" }}
      />
    );
  };
  const needsList = (play: Play) =>
    !isPlane(play) &&
    !isTrack(play) &&
    (play.truncated || !fitsHeaps(play) || state.lesson === "count" || state.lesson === "wythoff");
  const playFromProbe = () => {
    go({ ...newGame, lessonStart: probe });
    document.getElementById("game")?.focus();
  };

  return (
    <article class="lesson">
      <section class="rules">
        <h1>{lesson.title}</h1>
        <ul>
          {lesson.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        {(state.lesson === "count" || state.lesson === "bash") && (
          <div class="row">
            <Choice name="most" label={t("Most in a turn")} also={newStart} />
            {state.lesson === "count" && (
              <Choice name="target" label={t("Count to")} also={newStart} />
            )}
          </div>
        )}
      </section>

      <section class="card game" id="game" tabIndex={-1}>
        <h2>{t("Play")}</h2>
        <Table {...{ match, board, needsList }} prompt={lesson.howToMove}>
          <Switch name="lessonSecond" label={t("boyi starts")} also={newGame} />
          {state.lessonStart && (
            <button onClick={() => go(newStart)}>{t("Back to the lesson’s board")}</button>
          )}
        </Table>
      </section>

      <div class="study">
        <section class="card">
          <h2>{t("Find the losing positions")}</h2>
          <p>{lesson.hunt}</p>
          <Shown of={losing}>{(all) => <Collection all={all} known={marks} />}</Shown>
          <div class="row">
            <button onClick={() => setRevealed(!revealed)}>
              {revealed ? t("Show only mine") : t("Show them all")}
            </button>
          </div>
        </section>

        {state.lesson === "wythoff" && (
          <>
            <Pairs />
            <FourFacts />
          </>
        )}

        <section class="card">
          <h2>{t("The theorem")}</h2>
          <Shown of={theorem}>{(reply) => <TheoremView {...reply} />}</Shown>
          <p class="muted">{lesson.notation}</p>
          <h3>{t("Why it holds")}</h3>
          <ol class="steps">
            {lesson.reason.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </section>

        {state.lesson === "wythoff" && <FloatingPoint />}

        <section class="card">
          <h2>{t("Try any position")}</h2>
          <div class="row">
            <TextBox
              label={t("Position")}
              value={probe}
              example={lesson.probe}
              wide
              onInput={(text) => {
                setEmptied(text === "");
                edit({ probe: text });
              }}
            />
            <button aria-disabled={!answer.fresh} onClick={() => answer.fresh && playFromProbe()}>
              {t("Play from here")}
            </button>
          </div>
          <Shown of={answer}>{(reply) => <AnswerView {...reply} inLesson />}</Shown>
        </section>
      </div>
    </article>
  );
}

/** A slot for each losing position, which fills once it is known. */
function Collection({ all, known }: { all: Position[]; known: Position[] }) {
  const keys = new Set(known.map(String));
  const count = all.filter((position) => keys.has(String(position))).length;
  return (
    <>
      <ul class="slots" aria-label={t("Losing positions")}>
        {all.map((position) =>
          keys.has(String(position)) ? (
            <li key={String(position)} class="filled">
              {positionText(position)}
            </li>
          ) : (
            <li key={String(position)}>?</li>
          ),
        )}
      </ul>
      <p class="muted">
        {t(
          "{} of {} found. Each one that turns up in your games is added here.",
          count,
          all.length,
        )}
      </p>
    </>
  );
}
