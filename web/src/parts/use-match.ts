// A game against the engine. Its moves are part of the state; all else comes from the engine.
import { useEffect, useState } from "preact/hooks";
import type { Game, Move, Play, Position, Turn, WordedMove } from "../engine/protocol";
import { useReply, type Result } from "../engine/use-reply";

/** Milliseconds before the engine replies, so that both moves can be seen. */
const pauseBeforeReply = 700;

/** How a lesson speaks of its game, in the place of the engine's terse words. */
export interface Voice {
  /** What follows "you" or "boyi": "take 2 from heap 1". */
  move: (before: Position[], move: Move) => string;
  /** What the lesson's idea shows of a position. It may be empty, and is never a verdict. */
  why: (parts: Position[]) => string;
  /** After a loss, of the positions that the winner left. */
  stops?: (positions: Position[]) => string;
}

export interface Setup {
  game: Game;
  position: string;
  /** The engine moves first. */
  second: boolean;
  moves: Move[];
  setMoves: (moves: Move[]) => void;
  swapSides: () => void;
  voice?: Voice;
}

/** What a board needs. */
export interface Hand {
  /** The moves that the reader may make now. */
  offered: WordedMove[];
  /** The moves to point out. */
  lit: Move[];
  isYours: (turn: number) => boolean;
  play: (move: Move) => void;
  /** Says something about a tap that made no move. */
  tell: (text: string) => void;
}

export interface Match extends Hand {
  setup: Setup;
  result: Result<"play">;
  hint: { move: WordedMove; reason: string } | null;
  told: string;
  showHint: () => void;
  /** Null if the reader has made no move. */
  undo: (() => void) | null;
}

export const lastTurn = ({ turns }: Play): Turn => turns.at(-1)!;

export const partsAfter = (parts: Position[], { part, to }: Move): Position[] => [
  ...parts.slice(0, part),
  ...to,
  ...parts.slice(part + 1),
];

/** As the state holds it. */
export const plainMove = ({ part, to, score, again }: Move): Move => ({
  part,
  to,
  ...(score && { score }),
  ...(again && { again }),
});

export function inVoice(result: Result<"play">, voice: Voice | undefined): Result<"play"> {
  if (!voice || !result.reply) return result;
  const worded = ({ parts }: Turn, move: Move) => ({ ...move, words: voice.move(parts, move) });
  const play = result.reply;
  const turns = play.turns.map((turn) => ({
    ...turn,
    best: turn.best && worded(turn, turn.best),
    played: turn.played && worded(turn, turn.played),
  }));
  const legal = play.legal.map((move) => worded(lastTurn(play), move));
  return { ...result, reply: { ...play, turns, legal } };
}

export function useMatch(setup: Setup, pause = 0): Match {
  const { game, position, second, moves, setMoves, voice } = setup;
  const question = { ...game, position, moves };
  const asked = useReply("play", question, moves.length === 0 ? pause : 0, ["moves"]);
  const result = inVoice(asked, voice);
  const now = result.fresh ? result.reply : undefined;
  const turns = result.reply?.turns ?? [];
  const isYours = (turn: number) => turns[turn]?.mover === (second ? "second" : "first");
  const yourTurn = !!now && isYours(moves.length);
  const play = (move: Move) => setMoves([...moves, plainMove(move)]);

  const reply = now && !yourTurn ? lastTurn(now).best : null;
  useEffect(() => {
    if (!reply) return;
    const timer = setTimeout(() => play(reply), pauseBeforeReply);
    return () => clearTimeout(timer);
  });

  // A hint, or a word about a tap, lasts until the next move.
  const [aside, setAside] = useState<{ at?: Play; isHinted?: boolean; told?: string }>({});
  const { isHinted, told = "" } = yourTurn && aside.at === asked.reply ? aside : {};
  const best = isHinted && now ? lastTurn(now).best : null;
  const byStrategy = useReply("hint", best && !voice ? question : null).reply ?? null;
  const hint =
    best && voice
      ? { move: best, reason: voice.why(partsAfter(lastTurn(now!).parts, best)) }
      : best && byStrategy;

  const yourLastTurn = moves.map((_, turn) => isYours(turn)).lastIndexOf(true);
  return {
    setup,
    result,
    offered: now && yourTurn ? now.legal : [],
    lit: hint ? [hint.move] : [],
    hint,
    told,
    isYours,
    play,
    tell: (text) => setAside({ at: asked.reply, isHinted, told: text }),
    showHint: () => setAside({ at: asked.reply, isHinted: true }),
    undo: yourLastTurn >= 0 ? () => setMoves(moves.slice(0, yourLastTurn)) : null,
  };
}
