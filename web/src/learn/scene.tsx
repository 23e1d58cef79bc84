// A lesson's board, and its way of speaking, with what the engine has worked out for them.
import type { Move, Play, Position } from "../engine/protocol";
import { useReply, type Result } from "../engine/use-reply";
import { Heaps } from "../parts/boards";
import { lastTurn, type Hand, type Voice } from "../parts/use-match";
import type { Known, Lesson, LessonBoardProps } from "./lesson";

/** Beyond these a lesson does no arithmetic of its own. */
const [mostDigits, mostNumbers] = [40, 12];

const isPlain = (parts: Position[]): boolean =>
  parts.flat().length <= mostNumbers && parts.flat().every((n) => n.length <= mostDigits);

export interface Scene {
  lesson: Lesson;
  known: Known;
  voice: Voice;
  losing: Result<"losing">;
}

export function useScene(lesson: Lesson): Scene {
  const { game, hunt, values: length } = lesson;
  const losing = useReply("losing", hunt ? { ...game, ...hunt.range } : null);
  const row = useReply(
    "picture",
    length ? { ...game, position: "", side: 0, length, grundy: true } : null,
  );
  const values = row.reply?.cells.map(({ grundy }) => Number(grundy)) ?? [];
  const known = { values, losing: losing.reply ?? [] };
  const why = (parts: Position[]) => (isPlain(parts) ? lesson.why(parts, known) : "");
  return { lesson, known, losing, voice: { move: lesson.words, why, stops: lesson.stops } };
}

export const fitsBoard = ({ lesson }: Scene, play: Play): boolean =>
  play.turns.every(({ parts }) => lesson.fits(parts));

const bareNumbers = { names: [], defaults: 0, separate: true, counters: false };

export function SceneBoard({
  scene,
  ...props
}: { scene: Scene } & Omit<LessonBoardProps, "known">) {
  const { lesson, known, voice } = scene;
  if (!fitsBoard(scene, props.play)) return <Heaps {...props} form={bareNumbers} />;
  const why = props.showsIdea ? voice.why(lastTurn(props.play).parts) : "";
  return (
    <>
      <lesson.Board {...props} known={known} />
      {why && <p class="idea">{why}</p>}
    </>
  );
}

/** A position as a game that has not begun. */
export const stillPlay = (parts: Position[]): Play => ({
  turns: [{ parts, winner: "first", mover: "first", best: null, played: null }],
  legal: [],
  truncated: false,
  repeated: false,
  examples: "",
  conjectured: false,
});

/** For a board that is only to be looked at. */
export const stillHand = (lit: Move[]): Hand => ({
  offered: [],
  lit,
  isYours: () => true,
  play: () => undefined,
  tell: () => undefined,
});
