// What surrounds a board: whose turn it is, the last moves, and the buttons.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Play } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { asClause, say, sentences, t } from "../words";
import { TextBox } from "./controls";
import { inNotation } from "./notation";
import { FailureNote, Shown, Standing } from "./result";
import { lastTurn, type Match } from "./use-match";
import { abridged, positionText } from "./wording";

interface Props {
  match: Match;
  board: (play: Play) => ComponentChildren;
  /** Whether the board cannot offer every move, so that they must be chosen or typed. */
  needsList: (play: Play) => boolean;
  /** What is said before the first move. */
  prompt?: string;
  quiet?: boolean;
  /** What is drawn until the engine's first reply. */
  opening?: Play;
  /** More controls, beside the buttons. */
  children: ComponentChildren;
}

export function Table({ match, board, needsList, prompt = "", quiet, opening, children }: Props) {
  const { reply, busy } = match.result;
  return (
    <div class="table">
      <Shown of={busy && !reply ? { ...match.result, reply: opening } : match.result} quiet={quiet}>
        {(play) => (
          <>
            {play === opening ? (
              <p class="status">{t("Loading the engine")}</p>
            ) : (
              <Status match={match} play={play} prompt={needsList(play) ? "" : prompt} />
            )}
            {board(play)}
          </>
        )}
      </Shown>
      <div class="row">
        <button onClick={match.showHint} aria-disabled={match.offered.length === 0}>
          {t("Hint")}
        </button>
        <button onClick={() => match.undo?.()} aria-disabled={!match.undo}>
          {t("Undo")}
        </button>
        <button
          class={reply && !lastTurn(reply).best ? "primary" : ""}
          onClick={() => match.setup.setMoves([])}
        >
          {t("New game")}
        </button>
        {children}
      </div>
      {reply && needsList(reply) && <MoveChooser match={match} play={reply} />}
    </div>
  );
}

function Status({ match, play, prompt }: { match: Match; play: Play; prompt: string }) {
  const { winner, best, totals } = lastTurn(play);
  const [own, other] = match.setup.second ? [1, 0] : [0, 1];
  const yours = match.isYours(play.turns.length - 1);
  const youWin = (winner === "first") === yours;
  const hasLost = !best && winner !== "draw" && !youWin;
  let headline = yours ? t("Your move") : t("boyi is thinking…");
  if (!best)
    headline = winner === "draw" ? t("It is a draw.") : youWin ? t("You win!") : t("boyi wins.");
  return (
    <div class={best ? "status" : "status over"} role="status">
      <strong>{headline}</strong> {play.conjectured && <Standing basis="conjectured" />}
      {totals && (
        <span class="muted">
          {t("You have {}, and boyi has {}.", totals[own]!, totals[other]!)}
        </span>
      )}
      <p>{abridged(hasLost ? postMortem(match, play) : remark(match, play) || prompt)}</p>
      {hasLost && <button onClick={match.setup.swapSides}>{t("Swap sides")}</button>}
    </div>
  );
}

function hintText(
  { move: { words }, reason }: NonNullable<Match["hint"]>,
  match: Match,
  play: Play,
): string {
  const { winner } = lastTurn(play);
  const move = {
    first: t("A winning move: {}.", words),
    second: t("No move wins against best play. To hold out: {}.", words),
    draw: t("No move wins against best play. To hold the draw: {}.", words),
  }[winner];
  if (!reason || winner !== "first") return move;
  if (match.setup.voice)
    return sentences(move, say("After that, {}", "这样走之后，{}", asClause(reason)));
  return sentences(move, inNotation(reason));
}

function remark(match: Match, play: Play): string {
  if (match.told) return match.told;
  if (match.hint) return hintText(match.hint, match, play);
  if (play.repeated) return t("This position has come back. Play that never ends is a draw.");
  const turn = play.turns.length - 2;
  const words = play.turns[turn]?.played?.words;
  if (words === undefined) return "";
  if (!match.setup.voice)
    return match.isYours(turn) ? t("You played: {}.", words) : t("boyi played: {}.", words);
  return match.isYours(turn)
    ? say("You played: {}.", "你{}。", words)
    : say("boyi played: {}.", "boyi {}。", words);
}

/** Where a lost game was lost. */
function postMortem(match: Match, play: Play): string {
  const yourTurns = play.turns.filter((_, i) => match.isYours(i));
  const slip = yourTurns.filter((turn) => turn.winner !== "second").at(-1);
  const left = play.turns.filter(
    (turn, i) => i > 0 && match.isYours(i) && turn.winner === "second",
  );
  return sentences(
    match.setup.voice?.stops?.(left.map((turn) => turn.parts.flat())),
    slip?.best
      ? t(
          "The game slipped away at {}. The right move was: {}.",
          positionText(slip.parts.flat()),
          slip.best.words,
        )
      : t("You never had a winning move. Try playing the other side."),
  );
}

const mostListed = 24;

function MoveChooser({ match, play }: { match: Match; play: Play }) {
  const { game, position, moves } = match.setup;
  const [text, setText] = useState("");
  // Text is read as a move only for the turn at which it was entered.
  const [entered, setEntered] = useState<{ typed: string; at: Play } | null>(null);
  const isCurrent = entered?.at === play && match.offered.length > 0;
  const reading = useReply(
    "play",
    isCurrent ? { ...game, position, moves, typed: entered.typed } : null,
  );
  const move = reading.fresh ? reading.reply?.turns[moves.length]?.played : null;
  useEffect(() => {
    if (!move) return;
    setEntered(null);
    setText("");
    match.play(move);
  }, [move, match]);

  const submit = (event: Event) => {
    event.preventDefault();
    setEntered({ typed: text, at: play });
  };
  return (
    <div class="chooser">
      <form class="row" onSubmit={submit}>
        <TextBox
          label={t("Type a move")}
          value={text}
          onInput={setText}
          example={abridged(play.examples)}
          wide
        />
        <button>{t("Play it")}</button>
      </form>
      {reading.failure && <FailureNote failure={reading.failure} />}
      <div class="row" role="group" aria-label={t("Moves")}>
        {match.offered.slice(0, mostListed).map((offer, i) => (
          <button key={i} class="chip" onClick={() => match.play(offer)}>
            {abridged(offer.words)}
          </button>
        ))}
        {(play.truncated || match.offered.length > mostListed) && (
          <span class="muted">{t("Not all the moves are listed.")}</span>
        )}
      </div>
    </div>
  );
}
