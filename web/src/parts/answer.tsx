// Who wins one position, how, and why.
import type { Replies } from "../engine/protocol";
import { t } from "../words";
import { Standing } from "./result";
import { abridged, partsText, respelled, verdictText } from "./wording";

export function AnswerView({ answer, words, inLesson }: Replies["solve"] & { inLesson?: boolean }) {
  const moves = answer.drawing_moves ?? answer.moves;
  const label = answer.drawing_moves ? t("Moves that hold the draw") : t("Winning moves");
  return (
    <div class="answer">
      <p class="verdict" role="status">
        <strong class={answer.winner}>{verdictText(answer.winner)}</strong>
        {!inLesson && <Standing basis={answer.basis} />}
        {answer.grundy !== null && !inLesson && (
          <span class="muted">{t("Grundy value {}", abridged(answer.grundy))}</span>
        )}
        {answer.score !== undefined && (
          <span class="muted">{t("Margin {}", abridged(answer.score))}</span>
        )}
      </p>
      {moves.length > 0 && (
        <ul class="moves" aria-label={answer.score === undefined ? label : t("Best moves")}>
          {moves.map((move, i) => (
            <li key={i}>
              <span>
                {answer.parts.length > 1 && !inLesson && t("Heap {}: ", move.part + 1)}
                {abridged(words[i] ?? "")}
              </span>
              {!(
                inLesson &&
                answer.parts.length === 1 &&
                words[i]?.endsWith(` ${partsText(move.to)}`)
              ) && (
                <>
                  {" → "}
                  <b>{partsText(move.to)}</b>
                </>
              )}
            </li>
          ))}
        </ul>
      )}
      {answer.truncated && <p class="muted">{t("Not all the moves are listed.")}</p>}
      {answer.explanation && (
        <details>
          <summary>{t("Why")}</summary>
          <ol class="steps">
            {answer.explanation.map((step, i) => (
              <li key={i}>{abridged(respelled(step))}</li>
            ))}
          </ol>
        </details>
      )}
    </div>
  );
}
