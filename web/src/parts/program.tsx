// A program for a judge, in the language of the reader's choice.
import type { Questions } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { choices } from "../link";
import { current, edit } from "../store";
import { t } from "../words";
import { CopyButton, Listing, SaveButton } from "./controls";
import { Shown } from "./result";

const languages = {
  cpp: { name: "C++", file: "solution.cpp" },
  python: { name: "Python", file: "solution.py" },
};

interface Props {
  question: Questions["emit"];
  pause?: number;
  quiet?: boolean;
}

export function Program({ question, pause, quiet }: Props) {
  const { code: chosen } = current();
  const program = useReply("emit", { ...question, python: chosen === "python" }, pause);
  const { file } = languages[chosen];
  return (
    <>
      <div class="segments" role="group" aria-label={t("Programming language")}>
        {choices.code.map((code) => (
          <button key={code} aria-current={code === chosen} onClick={() => edit({ code })}>
            {languages[code].name}
          </button>
        ))}
      </div>
      <Shown of={program} quiet={quiet}>
        {(text) => (
          <>
            <Listing label={t("Program")} text={text} />
            {program.fresh && (
              <div class="row">
                <CopyButton label={t("Copy")} text={() => text} />
                <SaveButton file={file} text={() => text}>
                  {file}
                </SaveButton>
              </div>
            )}
          </>
        )}
      </Shown>
    </>
  );
}
