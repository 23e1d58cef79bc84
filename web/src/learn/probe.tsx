// Any position of a lesson's game: who wins, and every winning move on the board.
import { useState } from "preact/hooks";
import type { Replies } from "../engine/protocol";
import { typingPause, useReply, type Result } from "../engine/use-reply";
import type { State } from "../link";
import { AnswerView } from "../parts/answer";
import { TextBox } from "../parts/controls";
import { Shown } from "../parts/result";
import { edit, go } from "../store";
import { t } from "../words";
import type { Lesson } from "./lesson";
import { SceneBoard, stillHand, stillPlay, type Scene } from "./scene";

interface Typed {
  position: string;
  type: (text: string) => void;
  answer: Result<"solve">;
}

export function useProbe(lesson: Lesson, state: State): Typed {
  // The box may be emptied while it is edited, but a blank in the state means the lesson's own.
  const [emptied, setEmptied] = useState(false);
  const position = state.probe || (emptied ? "" : (lesson.probe ?? ""));
  const question = position.trim() ? { ...lesson.game, position } : null;
  const type = (probe: string) => {
    setEmptied(probe === "");
    edit({ probe });
  };
  return { position, type, answer: useReply("solve", question, typingPause) };
}

export function Probe({ scene, position, type, answer }: Typed & { scene: Scene }) {
  const { lesson, voice } = scene;
  const playFromHere = () => {
    go({ lessonMoves: [], lessonStart: position });
    document.getElementById("game")?.focus();
  };
  const draw = ({ answer }: Replies["solve"]) => {
    const parts = answer.parts.map((part) => part.position);
    return (
      <>
        <AnswerView
          answer={answer}
          words={answer.moves.map((move) => voice.move(parts, move))}
          inLesson
        />
        {lesson.fits(parts) ? (
          <SceneBoard
            scene={scene}
            match={stillHand(answer.moves)}
            play={stillPlay(parts)}
            showsIdea
          />
        ) : (
          <p>{voice.why(parts)}</p>
        )}
      </>
    );
  };
  return (
    <section class="card probe">
      <h2>
        {t("Try any position")} <small>{lesson.aboutProbe}</small>
      </h2>
      <div class="row">
        <TextBox
          label={t("Position")}
          value={position}
          example={lesson.probe}
          wide
          onInput={type}
        />
        <button aria-disabled={!answer.fresh} onClick={() => answer.fresh && playFromHere()}>
          {t("Play from here")}
        </button>
      </div>
      <Shown of={answer}>{draw}</Shown>
    </section>
  );
}
