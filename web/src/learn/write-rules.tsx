// An exercise in stating a game: the reader's rules must allow the moves that the statement does.
import { useEffect, useState } from "preact/hooks";
import { rulesFile, type Play, type Position } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { upto } from "../parts/grid";
import { FailureNote } from "../parts/result";
import { say } from "../words";
import { Feedback, type Verdict } from "./feedback";
import type { Dice, ExerciseProps } from "./lesson";

const heapsCompared = 16;

function taskOf(dice: Dice): { statement: () => string; moves: string } {
  const [a, b, c] = [dice(1, 2), dice(3, 4), dice(5, 8)];
  return [
    {
      statement: () =>
        say("A move takes {}, {} or {} counters.", "每一步取走 {}、{} 或 {} 颗石子。", a, b, c),
      moves: `take (k) for k in {${a}, ${b}, ${c}}`,
    },
    {
      statement: () =>
        say(
          "A move takes at least {} counters, and at most {}.",
          "每一步至少取走 {} 颗石子，最多取走 {} 颗。",
          b - 1,
          c,
        ),
      moves: `take (k) for k in ${b - 1}..${c}`,
    },
    {
      statement: () =>
        say(
          "A move takes {} or, if the size of the heap is even, {} counters.",
          "每一步取走 {} 颗石子；如果石子数是偶数，也可以改取 {} 颗。",
          a,
          b,
        ),
      moves: `take (${a})\ntake (${b}) if n % 2 == 0`,
    },
  ][dice(0, 2)]!;
}

/** The moves of the small heaps, and those that lose. */
function useSmallHeaps(rules: string | null) {
  const game = rules === null ? null : { game: rulesFile, rules };
  const play = useReply(
    "play",
    game && { ...game, position: upto(heapsCompared).join(" "), moves: [] },
  );
  const losing = useReply("losing", game && { ...game, upto: String(heapsCompared) });
  const seen = play.reply && losing.reply && { play: play.reply, losing: losing.reply };
  return { seen, failure: play.failure ?? losing.failure };
}

interface Seen {
  play: Play;
  losing: Position[];
}

function compared(theirs: Seen, wanted: Seen): Verdict {
  const lacking = (from: Seen, other: Seen) =>
    from.play.legal.find(
      ({ part, to }) =>
        !other.play.legal.some((move) => move.part === part && move.to.join() === to.join()),
    );
  const [extra, missing] = [lacking(theirs, wanted), lacking(wanted, theirs)];
  let fault = "";
  if (extra)
    fault = say(
      "Your rules allow a move from {} to {}, and the statement does not.",
      "你的规则允许从 {} 颗走到 {} 颗，题目却不允许。",
      extra.part,
      extra.to.join(" + "),
    );
  else if (missing)
    fault = say(
      "The statement allows a move from {} to {}, and your rules do not.",
      "题目允许从 {} 颗走到 {} 颗，你的规则却不允许。",
      missing.part,
      missing.to.join(),
    );
  else if (theirs.losing.join() !== wanted.losing.join())
    fault = say(
      "The moves are right, but the player who cannot move must lose.",
      "走法都对，但应当是无步可走的一方输。",
    );
  const praise = say(
    "Right: from every heap below {}, your rules allow the same moves.",
    "对：少于 {} 颗时，你的规则和题目允许的走法完全一样。",
    heapsCompared,
  );
  return { isRight: !fault, reason: fault || praise };
}

export function WriteRules({ dice, onSolved }: ExerciseProps) {
  const [task] = useState(() => taskOf(dice));
  const [text, setText] = useState("position n\n");
  const [tries, setTries] = useState<string[]>([]);
  const wanted = useSmallHeaps(`position n\n${task.moves}`);
  const theirs = useSmallHeaps(tries.at(-1) === text ? text : null);
  const verdict = theirs.seen && wanted.seen ? compared(theirs.seen, wanted.seen) : {};
  useEffect(() => {
    if (verdict.isRight) onSolved(tries.length === 1);
  });
  return (
    <>
      <p class="task">
        {say(
          "There is one heap, and who cannot move loses. {}",
          "有一堆石子，无步可走的一方输。{}",
          task.statement(),
        )}
      </p>
      <label class="field">
        <span>{say("Write its rules", "写出它的规则")}</span>
        <textarea
          value={text}
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button onClick={() => setTries([...tries, text])}>
          {say("Check my rules", "检查我的规则")}
        </button>
      </div>
      {theirs.failure && <FailureNote failure={theirs.failure} />}
      <Feedback {...verdict} />
    </>
  );
}
