// Exercises on fresh positions. The engine judges an answer, and gives the reply that refutes it.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Move, Play } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import type { State } from "../link";
import { Shown } from "../parts/result";
import { inVoice, lastTurn, plainMove, type Voice } from "../parts/use-match";
import { asClause, say, sentences, t } from "../words";
import { Feedback } from "./feedback";
import type { Dice, ExerciseProps } from "./lesson";
import { advance, exercisesToPass, progressIn } from "./progress";
import { SceneBoard, stillHand, type Scene } from "./scene";

const dice: Dice = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

export function Exercises({ scene, name }: { scene: Scene; name: State["lesson"] }) {
  const [round, setRound] = useState(0);
  const [solvedRound, setSolvedRound] = useState(-1);
  const counted = useRef(-1);
  const onSolved = (atFirstTry: boolean) => {
    if (counted.current === round) return;
    counted.current = round;
    setSolvedRound(round);
    if (atFirstTry) advance(name, ({ solved }) => ({ solved: solved + 1 }));
  };
  const { exercise } = scene.lesson;
  return (
    <section class="card exercises">
      <h2>{t("Exercises")}</h2>
      {"Own" in exercise ? (
        <exercise.Own key={round} {...{ dice, onSolved }} />
      ) : (
        <FindMove key={round} {...{ scene, dice, onSolved }} make={exercise.position} />
      )}
      <div class="row">
        <button class={solvedRound === round ? "primary" : ""} onClick={() => setRound(round + 1)}>
          {t("Another one")}
        </button>
      </div>
      <p class="muted tally">
        {t(
          "Right at the first try: {}. To pass the lesson, get {} of them and beat boyi once.",
          progressIn(name).solved,
          exercisesToPass,
        )}
      </p>
    </section>
  );
}

/** `play` has the reader's move, or none if the answer was that every move loses. */
function judged(play: Play, voice: Voice): { isRight: boolean; reason: string } {
  const { parts, winner, best } = lastTurn(play);
  const isRight = winner === "second";
  const why = voice.why(parts);
  const tried = play.turns[0]!.played?.words;
  if (tried === undefined) {
    const verdict = isRight
      ? say("Right, this is a losing position.", "对，这是必败态。")
      : say("No, there is a winning move.", "不对，这里有必胜的走法。");
    return { isRight, reason: sentences(verdict, why) };
  }
  const after = best && why && say("After your move, {}", "你走完之后，{}", asClause(why));
  let verdict = say(
    "Right: {}, and boyi is left in a losing position.",
    "对：{}，留给 boyi 的就是必败态。",
    tried,
  );
  if (!isRight && best)
    verdict = say(
      "If you {}, boyi will {}, and win.",
      "不对。如果你{}，boyi 就会{}，然后获胜。",
      tried,
      best.words,
    );
  if (!isRight && !best)
    verdict = say(
      "If you {}, the game is over and you have lost.",
      "不对。如果你{}，游戏就结束了，输的是你。",
      tried,
    );
  return { isRight, reason: sentences(verdict, after ?? "") };
}

interface Props extends ExerciseProps {
  scene: Scene;
  make: (dice: Dice) => string;
}

function FindMove({ scene, make, dice, onSolved }: Props) {
  const [position] = useState(() => make(dice));
  const [answers, setAnswers] = useState<Move[][]>([]);
  const [told, tell] = useState("");
  const question = { ...scene.lesson.game, position };
  const start = inVoice(useReply("play", { ...question, moves: [] }), scene.voice);
  const moves = answers.at(-1);
  const tried = inVoice(useReply("play", moves ? { ...question, moves } : null), scene.voice);
  const result = tried.reply && judged(tried.reply, scene.voice);
  const isSolved = !!result?.isRight;
  const winning = useReply("solve", isSolved ? question : null).reply?.answer.moves ?? [];
  useEffect(() => {
    if (isSolved) onSolved(answers.length === 1);
  });

  const answer = (moves: Move[]) => {
    tell("");
    if (!isSolved && !tried.busy) setAnswers([...answers, moves]);
  };
  const draw = (play: Play) => {
    const hand = {
      ...stillHand([]),
      offered: play.legal,
      tell,
      play: (move: Move) => answer([plainMove(move)]),
    };
    return (
      <div class="table" data-position={position}>
        <SceneBoard
          scene={scene}
          match={isSolved ? stillHand(winning) : hand}
          play={play}
          showsIdea={isSolved}
        />
      </div>
    );
  };
  return (
    <>
      <p>{t("It is your move. Make a winning move, or say that there is none.")}</p>
      <Shown of={start}>{draw}</Shown>
      <div class="row">
        <button aria-disabled={isSolved} onClick={() => answer([])}>
          {t("Every move loses")}
        </button>
      </div>
      <Feedback {...(told || !result ? { reason: told } : result)} />
      <Shown of={tried}>{() => null}</Shown>
    </>
  );
}
