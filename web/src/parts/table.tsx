// What surrounds a board: whose turn it is, the last moves, and the buttons.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Play } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { t } from "../words";
import { TextBox } from "./controls";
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
  /** More controls, beside the buttons. */
  children: ComponentChildren;
}

export function Table({ match, board, needsList, prompt = "", quiet, children }: Props) {
  const { reply } = match.result;
  return (
    <div class="table">
      <Shown of={match.result} quiet={quiet}>
        {(play) => (
          <>
            <Status match={match} play={play} prompt={needsList(play) ? "" : prompt} />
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
      <p>
        {abridged(
          !best && winner !== "draw" && !youWin
            ? postMortem(match, play)
            : remark(match, play) || prompt,
        )}
      </p>
    </div>
  );
}

function remark(match: Match, play: Play): string {
  if (match.hint) {
    const { words } = match.hint;
    return {
      first: t("A winning move: {}.", words),
      second: t("No move wins against best play. To hold out: {}.", words),
      draw: t("No move wins against best play. To hold the draw: {}.", words),
    }[lastTurn(play).winner];
  }
  if (play.repeated) return t("This position has come back. Play that never ends is a draw.");
  const turn = play.turns.length - 2;
  const words = play.turns[turn]?.played?.words;
  if (words === undefined) return "";
  return match.isYours(turn) ? t("You played: {}.", words) : t("boyi played: {}.", words);
}

/** Where a lost game was lost. */
function postMortem(match: Match, play: Play): string {
  const slip = play.turns.filter((turn, i) => match.isYours(i) && turn.winner !== "second").at(-1);
  if (!slip?.best) return t("You never had a winning move. Try playing the other side.");
  return t(
    "The game slipped away at {}. The right move was: {}.",
    positionText(slip.parts.flat()),
    slip.best.words,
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
