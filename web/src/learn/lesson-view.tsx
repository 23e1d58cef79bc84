// One lesson: rules, a game, the idea, the theorem and its reason, exercises, and a program.
import { useEffect, useState } from "preact/hooks";
import type { Play, Position } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import type { State } from "../link";
import { Switch } from "../parts/controls";
import { Program } from "../parts/program";
import { Shown, Standing } from "../parts/result";
import { Table } from "../parts/table";
import { TheoremView } from "../parts/theorem";
import { lastTurn, useMatch } from "../parts/use-match";
import { edit, go } from "../store";
import { sentences, t } from "../words";
import { Exercises } from "./exercises";
import { Hunt, useFound } from "./hunt";
import type { Lesson } from "./lesson";
import { Probe, useProbe } from "./probe";
import { advance } from "./progress";
import { fitsBoard, SceneBoard, stillPlay, useScene } from "./scene";

const newGame = { lessonMoves: [] };

export function LessonView({ lesson, state }: { lesson: Lesson; state: State }) {
  const scene = useScene(lesson);
  const match = useMatch({
    game: lesson.game,
    position: state.lessonStart || lesson.start,
    second: state.lessonSecond,
    moves: state.lessonMoves,
    setMoves: (lessonMoves) => edit({ lessonMoves }),
    swapSides: () => go({ ...newGame, lessonSecond: !state.lessonSecond }),
    voice: scene.voice,
  });
  const probe = useProbe(lesson, state);

  const now = match.result.fresh ? match.result.reply : undefined;
  const met: Position[] = (now?.turns ?? [])
    .filter((turn) => turn.winner === "second")
    .map((turn) => turn.parts.flat());
  const asked = probe.answer.fresh && state.probe ? probe.answer.reply!.answer : undefined;
  if (asked?.winner === "second") met.push(asked.parts.flatMap((part) => part.position));
  const found = useFound(scene, state.lesson, met);
  const [revealed, setRevealed] = useState(false);
  const marks = revealed ? scene.known.losing : found;

  const end = now && state.lessonMoves.length > 0 && !lastTurn(now).best && lastTurn(now);
  const hasWon = !!end && (end.winner === "first") === match.isYours(now.turns.length - 1);
  useEffect(() => {
    if (hasWon) advance(state.lesson, () => ({ won: true }));
  }, [hasWon, state.lesson]);

  const board = (play: Play) => (
    <SceneBoard {...{ scene, match, play, marks }} showsIdea={!lesson.keepsWhy} />
  );
  const isAtStart = !state.lessonStart && state.lessonMoves.length === 0;
  const opening = isAtStart ? stillPlay([lesson.start.match(/\d+/g) ?? []]) : undefined;
  return (
    <article class="lesson">
      <section class="rules">
        <h1>{lesson.title}</h1>
        <ul>
          {lesson.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        {lesson.intro?.(scene.known)}
      </section>

      <section class="card game" id="game" tabIndex={-1}>
        <h2>{t("Play")}</h2>
        <Table
          {...{ match, board, opening }}
          needsList={(play) => play.truncated || !fitsBoard(scene, play)}
          prompt={lesson.howToMove}
        >
          <Switch name="lessonSecond" label={t("boyi starts")} also={newGame} />
          {state.lessonStart && (
            <button onClick={() => go({ ...newGame, lessonStart: "" })}>
              {t("Back to the lesson’s board")}
            </button>
          )}
        </Table>
      </section>

      <div class="study">
        {lesson.hunt && <Hunt {...{ scene, marks, revealed, setRevealed }} />}
        {lesson.study?.(scene.known)}
        <TheoremCard lesson={lesson} />
        <Exercises key={lesson.game.game} scene={scene} name={state.lesson} />
        {lesson.probe && <Probe {...probe} scene={scene} />}
        <ProgramCard lesson={lesson} />
        {lesson.last}
      </div>
    </article>
  );
}

function TheoremCard({ lesson }: { lesson: Lesson }) {
  const { theorem, notation, reason, showsStrategy } = lesson;
  const isNamed = typeof theorem === "string";
  const found = useReply("discover", isNamed ? null : theorem);
  const pages = useReply("catalogue", isNamed ? {} : null);
  return (
    <section class="card theorem">
      <h2>{t("The theorem")}</h2>
      <p>{notation}</p>
      <Shown of={found}>
        {(reply) => <TheoremView {...{ ...reply, showsStrategy }} inLesson />}
      </Shown>
      <Shown of={pages}>
        {(all) => (
          <div class="finding proved">
            <p>
              <Standing basis="theorem" />
            </p>
            <p class="statement">{all.find(({ name }) => name === theorem)?.theorem}</p>
          </div>
        )}
      </Shown>
      <h3>{t("Why it holds")}</h3>
      <ol class="steps">
        {reason.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </section>
  );
}

function ProgramCard({ lesson }: { lesson: Lesson }) {
  const { game = lesson.game, input, about } = lesson.program;
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="card program">
      <h2>{t("The program for a judge")}</h2>
      <p>{sentences(about, t("It prints 1 if the player to move wins, and otherwise 0."))}</p>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("Show the program")}</summary>
        {isOpen && <Program question={{ ...game, input }} />}
      </details>
    </section>
  );
}
