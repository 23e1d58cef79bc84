// The examples, as a list of buttons that folds away. A <select> would not do: there an arrow key
// chooses, and so would replace the rules at each step through the list.
import { useRef, useState } from "preact/hooks";
import type { CataloguePage } from "../engine/protocol";
import { Icon } from "../parts/icon";
import { openGame } from "../store";
import { t } from "../words";
import { catalogueEntry, examples, tours, type Entry } from "./examples";

const steps: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

export function Menu({ pages }: { pages: CataloguePage[] }) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };
  const choose = ({ state }: Entry) => {
    close();
    openGame(state);
  };
  const onKey = (menu: HTMLElement, event: KeyboardEvent) => {
    if (event.key === "Escape") close();
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    setOpen(true);
    const buttons = [...menu.querySelectorAll("button")];
    buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
  };
  const groups = [
    { label: t("Things to try"), entries: tours() },
    { label: t("Example rules"), entries: examples() },
    { label: t("The catalogue"), entries: pages.map(catalogueEntry) },
  ];
  return (
    <div class="menu" onKeyDown={(event) => onKey(event.currentTarget, event)}>
      <button ref={opener} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t("Open an example")}
        <Icon name={isOpen ? "up" : "down"} />
      </button>
      {isOpen && (
        <div class="entries">
          {groups.map(({ label, entries }, i) => (
            <div key={i} role="group" aria-label={label}>
              <h3>{label}</h3>
              {entries.map((entry) => (
                <button key={entry.key} onClick={() => choose(entry)}>
                  {entry.title}
                </button>
              ))}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
