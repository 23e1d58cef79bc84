// A small game that the reader works out by hand, heap by heap from 0. The engine has the answers.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { upto } from "../parts/grid";
import { Shown } from "../parts/result";
import { say, t } from "../words";
import { Feedback, type Verdict } from "./feedback";

/** The heap that is asked about, and those that its moves lead to. */
export interface Step {
  n: number;
  options: number[];
}

interface Props {
  title: string;
  children: ComponentChildren;
  game: Game;
  /** The right answer for each heap. */
  answers: number[];
  /** The words of the answers 0, 1, ... */
  choices: string[];
  ask: (step: Step) => string;
  /** Why this answer is right, or wrong. */
  reason: (step: Step, given: number) => string;
  /** What a cell says once it is filled. */
  label: (answer: number) => string;
  /** What there is to see in the full table. */
  moral: string;
}

export function FillTable({
  title,
  children,
  game,
  answers,
  choices,
  ask,
  reason,
  label,
  moral,
}: Props) {
  const position = upto(answers.length).join(" ");
  const heaps = useReply("play", answers.length > 0 ? { ...game, position, moves: [] } : null);
  const [n, setN] = useState(0);
  const [verdict, setVerdict] = useState<Verdict>({});
  const options = (heaps.reply?.legal ?? [])
    .filter(({ part }) => part === n)
    .map(({ to }) => Number(to[0]?.[0]));
  const answer = (given: number) => {
    const isRight = given === answers[n];
    setVerdict({ isRight, reason: reason({ n, options }, given) });
    if (isRight) setN(n + 1);
  };
  const restart = () => {
    setN(0);
    setVerdict({});
  };
  const classOf = (i: number) =>
    [
      i < n && (answers[i] === 0 ? "zero" : "other"),
      i === n && "asked",
      options.includes(i) && "option",
    ]
      .filter(Boolean)
      .join(" ");
  const draw = () => (
    <>
      <ol class="cells" aria-label={say("The heaps so far", "已经填好的各堆")}>
        {answers.map((value, i) => (
          <li key={i} class={classOf(i)}>
            <small>{i}</small> <b>{i < n ? label(value) : i === n ? "?" : "\u00a0"}</b>
          </li>
        ))}
      </ol>
      <Feedback {...verdict} />
      <p class="question">{n < answers.length ? ask({ n, options }) : moral}</p>
      <div class="row">
        {n < answers.length ? (
          choices.map((words, given) => (
            <button key={given} class="choice-button" onClick={() => answer(given)}>
              {words}
            </button>
          ))
        ) : (
          <button onClick={restart}>{t("Start again")}</button>
        )}
      </div>
    </>
  );
  return (
    <section class="card fill">
      <h2>{title}</h2>
      {children}
      <Shown of={heaps}>{draw}</Shown>
    </section>
  );
}
