// The losing positions that a lesson has to find: a slot for each, which fills once it is met.
import { useEffect } from "preact/hooks";
import type { Position } from "../engine/protocol";
import type { State } from "../link";
import { Shown } from "../parts/result";
import { positionText } from "../parts/wording";
import { t } from "../words";
import { advance, progressIn } from "./progress";
import type { Scene } from "./scene";

/** Adds those that have just been met to the lesson's progress, and gives all that it has. */
export function useFound(
  { lesson, known }: Scene,
  name: State["lesson"],
  met: Position[],
): Position[] {
  const keyOf = (position: Position) => `${lesson.game.game} ${position.join()}`;
  const kept = progressIn(name).found;
  const keys = met.map((position) => keyOf(lesson.hunt?.listed?.(position) ?? position));
  const added = known.losing.map(keyOf).filter((key) => keys.includes(key) && !kept.includes(key));
  useEffect(() => {
    if (added.length > 0)
      advance(name, ({ found }) => ({ found: [...new Set([...found, ...added])] }));
  });
  return known.losing.filter((position) => [...kept, ...added].includes(keyOf(position)));
}

interface Props {
  scene: Scene;
  marks: Position[];
  revealed: boolean;
  setRevealed: (revealed: boolean) => void;
}

export function Hunt({ scene, marks, revealed, setRevealed }: Props) {
  const draw = (all: Position[]) => (
    <>
      <ul class="slots" aria-label={t("Losing positions")}>
        {all.map((position) => (
          <li key={position.join()} class={marks.includes(position) ? "filled" : ""}>
            {marks.includes(position) ? positionText(position) : "?"}
          </li>
        ))}
      </ul>
      <p class="muted">
        {t(
          "{} of {} found. Each one that turns up in your games is added here.",
          marks.length,
          all.length,
        )}
      </p>
    </>
  );
  return (
    <section class="card hunt">
      <h2>{t("Find the losing positions")}</h2>
      <p>{scene.lesson.hunt?.text}</p>
      <Shown of={scene.losing}>{draw}</Shown>
      <div class="row">
        <button onClick={() => setRevealed(!revealed)}>
          {revealed ? t("Show only mine") : t("Show them all")}
        </button>
      </div>
    </section>
  );
}
