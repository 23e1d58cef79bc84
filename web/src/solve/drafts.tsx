// The list of the drafts that this browser keeps, to open or to delete.
import { Icon } from "../parts/icon";
import { isSameWork, removeDraft, storedDrafts, type Draft, type Work } from "../storage";
import { openGame, redraw } from "../store";
import { language, t } from "../words";

const longestTitle = 120;

/** The name that it was given, or else the start of its rules on one line. */
function titleOf({ name, source, game, rules }: Work): string {
  const text = name.trim() || (source === "rules" ? rules : game);
  return text.trim().slice(0, longestTitle).replaceAll("\n", " · ") || t("No rules yet");
}

function remove(draft: Draft): void {
  if (!confirm(t("Delete this draft for good?\n{}", titleOf(draft.work)))) return;
  removeDraft(draft);
  redraw();
}

export function Drafts({ present }: { present: Work }) {
  const { drafts, damaged } = storedDrafts();
  if (drafts.length + damaged === 0) return null;
  const clock = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <details>
      <summary>{t("Your drafts ({})", drafts.length)}</summary>
      <p class="muted">
        {t(
          "What you type is kept in this browser only. To keep it elsewhere, save a file or copy the link.",
        )}
      </p>
      <ul class="drafts">
        {drafts.map((draft) => (
          <li key={draft.key}>
            <button
              class="draft"
              aria-current={isSameWork(draft.work, present)}
              onClick={() => openGame(draft.work)}
            >
              <code>{titleOf(draft.work)}</code>
              <span class="muted">{clock.format(draft.time)}</span>
            </button>
            <button aria-label={t("Delete this draft")} onClick={() => remove(draft)}>
              <Icon name="cross" />
            </button>
          </li>
        ))}
      </ul>
      {damaged > 0 && (
        <p class="muted">
          {t("Drafts that cannot be read, and are left as they are: {}.", damaged)}
        </p>
      )}
    </details>
  );
}
