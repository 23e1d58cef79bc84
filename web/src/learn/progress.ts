// Progress in the lessons. Each change starts from what is stored, so two tabs add to each other.
import type { State } from "../link";
import { keepProgress, noProgress, storedProgress, type Progress } from "../storage";
import { redraw } from "../store";

export const exercisesToPass = 3;

/** What the storage refused lasts as long as the page. */
const unkept = new Map<State["lesson"], Progress>();

export const progressIn = (lesson: State["lesson"]): Progress =>
  unkept.get(lesson) ?? storedProgress(lesson) ?? noProgress;

export const isUnkept = (lesson: State["lesson"]): boolean => unkept.has(lesson);

export function isPassed(lesson: State["lesson"]): boolean {
  const { won, solved } = progressIn(lesson);
  return won && solved >= exercisesToPass;
}

export function advance(
  lesson: State["lesson"],
  change: (before: Progress) => Partial<Progress>,
): void {
  const before = progressIn(lesson);
  const after = { ...before, ...change(before) };
  if (keepProgress(lesson, after)) unkept.delete(lesson);
  else unkept.set(lesson, after);
  redraw();
}
