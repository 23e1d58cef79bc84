// What the panels of the Solve view are given: the state, and the game that it stands for.
import { isOnGraph, rulesFile, type Form, type Game } from "../engine/protocol";
import type { State } from "../link";

export interface PanelProps {
  state: State;
  game: Game;
  form: Form | undefined;
  /** The game itself is faulty, and the editor already says so. */
  quiet: boolean;
}

/** Goes with any change of the game or the position: the moves played no longer fit. */
export const newGame = { moves: [] };

export function gameOf(state: State): Game {
  const { source, game, rules, misere, draws, guess, seconds, megabytes } = state;
  const name = source === "rules" ? rulesFile : game.trim();
  const hasText = name === rulesFile || isOnGraph(name);
  return { game: name, ...(hasText && { rules }), misere, draws, guess, seconds, megabytes };
}
