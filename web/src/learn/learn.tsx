// The Learn view: the list of lessons, and the one that is open.
import { useLayoutEffect, useRef } from "preact/hooks";
import { choices, type State } from "../link";
import { Icon } from "../parts/icon";
import { go } from "../store";
import { t } from "../words";
import type { Lesson } from "./lesson";
import { LessonView } from "./lesson-view";
import { isPassed, isUnkept } from "./progress";

const files = import.meta.glob<(state: State) => Lesson>("./lessons/*.tsx", {
  import: "lesson",
  eager: true,
});

export function Learn({ state }: { state: State }) {
  const lessonOf = (name: State["lesson"]) => files[`./lessons/${name}.tsx`]!(state);
  const next = choices.lesson[choices.lesson.indexOf(state.lesson) + 1];
  const open = (lesson: State["lesson"]) => {
    if (lesson === state.lesson) return;
    go({ lesson, lessonMoves: [], lessonStart: "", lessonSecond: false, probe: "" });
    scrollTo(0, 0);
  };
  // On a phone the list is one line, which scrolls.
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const chosen = list.current!.querySelector<HTMLElement>("[aria-current=true]")!;
    list.current!.scrollLeft = chosen.offsetLeft - (innerWidth - chosen.offsetWidth) / 2;
  }, [state.lesson]);
  return (
    <>
      <nav class="lessons" aria-label={t("Lessons")} ref={list}>
        {choices.lesson.map((name, i) => (
          <button key={name} aria-current={name === state.lesson} onClick={() => open(name)}>
            <span class="number">{i + 1}</span> {lessonOf(name).name}
            {isPassed(name) && (
              <span class="passed" role="img" aria-label={t("Passed")}>
                <Icon name="tick" />
              </span>
            )}
          </button>
        ))}
      </nav>
      {isUnkept(state.lesson) && (
        <p class="failure trouble" role="alert">
          {t(
            "The browser’s storage is full or turned off, so your progress lasts only until you close this page.",
          )}
        </p>
      )}
      <LessonView key={state.lesson} lesson={lessonOf(state.lesson)} state={state} />
      {next && (
        <p class="onward">
          <button class="primary" onClick={() => open(next)}>
            {t("Next lesson: {}", lessonOf(next).title)}
          </button>
        </p>
      )}
    </>
  );
}
