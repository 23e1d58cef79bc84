// A game against the engine. Its moves are part of the state; all else comes from the engine.
import { useEffect, useState } from "preact/hooks";
import type { Game, Move, Play, Turn, WordedMove } from "../engine/protocol";
import { useReply, type Result } from "../engine/use-reply";

/** Milliseconds before the engine replies, so that both moves can be seen. */
const pauseBeforeReply = 700;

export interface Setup {
  game: Game;
  position: string;
  /** The engine moves first. */
  second: boolean;
  moves: Move[];
  setMoves: (moves: Move[]) => void;
}

export interface Match {
  setup: Setup;
  result: Result<"play">;
  /** The moves that the reader may make now. */
  offered: WordedMove[];
  hint: WordedMove | null;
  isYours: (turn: number) => boolean;
  play: (move: Move) => void;
  showHint: () => void;
  /** Null if the reader has made no move. */
  undo: (() => void) | null;
}

export const lastTurn = ({ turns }: Play): Turn => turns.at(-1)!;

export function useMatch(setup: Setup, pause = 0): Match {
  const { game, position, second, moves, setMoves } = setup;
  const question = { ...game, position, moves };
  const result = useReply("play", question, moves.length === 0 ? pause : 0, ["moves"]);
  const [hinted, setHinted] = useState<Play | null>(null);
  const now = result.fresh ? result.reply : undefined;
  const turns = result.reply?.turns ?? [];
  const isYours = (turn: number) => turns[turn]?.mover === (second ? "second" : "first");
  const yourTurn = isYours(moves.length);
  const play = ({ part, to, score, again }: Move) =>
    setMoves([...moves, { part, to, ...(score && { score }), ...(again && { again }) }]);

  const reply = now && !yourTurn ? lastTurn(now).best : null;
  useEffect(() => {
    if (!reply) return;
    const timer = setTimeout(() => play(reply), pauseBeforeReply);
    return () => clearTimeout(timer);
  });

  const yourLastTurn = moves.map((_, turn) => isYours(turn)).lastIndexOf(true);
  return {
    setup,
    result,
    offered: now && yourTurn ? now.legal : [],
    hint: now && now === hinted && yourTurn ? lastTurn(now).best : null,
    isYours,
    play,
    showHint: () => setHinted(now ?? null),
    undo: yourLastTurn >= 0 ? () => setMoves(moves.slice(0, yourLastTurn)) : null,
  };
}
