// The editor proper. It is most of the page's script, so it loads only when the Solve view opens.
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { linter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Fault } from "../parts/wording";
import { keywords, ofLists, ofNumbers, ranges, statements } from "./vocabulary";

const anyOf = (words: string[]) => new RegExp(`^(${words.join("|")})\\b`);
const [statement, keyword] = [anyOf(statements), anyOf(keywords)];

/** A statement at the start of a line, and elsewhere the other words, the game's own among them. */
function completions(context: CompletionContext): CompletionResult | null {
  const line = context.matchBefore(/.*/)!;
  const word = context.matchBefore(/[a-z_]\w+/i);
  if (!word || line.text.includes("#")) return null;
  const code = context.state.doc.toString().replace(/#.*/g, "");
  const own = [...code.matchAll(/\b(?:param|let|position|for) +(\w+)/g)].map(([, name]) => name!);
  const opensLine = line.text.trimStart() === word.text;
  const all = opensLine ? statements : [...own, ...keywords, ...ofNumbers, ...ofLists, ...ranges];
  // Enter after a whole word must begin a new line.
  if (all.includes(word.text)) return null;
  const labels = [...new Set(all)].filter((label) => label.startsWith(word.text));
  return { from: word.from, options: labels.map((label) => ({ label })) };
}

/** Colours only: what the text means is for the engine to say. */
const colours = StreamLanguage.define({
  token(stream) {
    const opensLine = stream.string.slice(0, stream.pos).trim() === "";
    if (stream.match(/^#.*/)) return "comment";
    if (opensLine && stream.match(statement)) return "keyword";
    if (stream.match(keyword)) return "atom";
    if (stream.match(/^\d+/)) return "number";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "#" } },
});

export interface RulesEditor {
  show(text: string, step: number, label: string, fault: Fault | undefined): void;
  /** Takes the keyboard, with this part of the text selected. */
  focus(anchor: number, head: number): void;
  destroy(): void;
}

export function createEditor(
  parent: HTMLElement,
  firstText: string,
  onEdit: (text: string) => void,
): RulesEditor {
  let isShowing = false;
  let shownStep: number | undefined;
  const extensions = [
    lineNumbers(),
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    colours,
    syntaxHighlighting(classHighlighter),
    bracketMatching(),
    autocompletion({ override: [completions], icons: false }),
    linter(null),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ tabindex: "0" }),
    EditorView.updateListener.of((update) => {
      if (update.docChanged && !isShowing) onEdit(update.state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, doc: firstText, extensions });

  /** From the fault's column to the end of that word, or else its whole line. */
  const underline = ({ line, column, message }: Fault): Diagnostic => {
    const { from, to, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    if (column === undefined) return { from, to, message, severity: "error" };
    const before = [...text].slice(0, column - 1).join("");
    const start = Math.max(Math.min(before.length, text.length - 1), 0);
    const length = /^(\w+|.)/u.exec(text.slice(start))?.[0].length ?? 0;
    return { from: from + start, to: from + start + length, message, severity: "error" };
  };

  return {
    show(text, step, label, fault) {
      isShowing = true;
      if (!view.state.doc.eq(view.state.toText(text))) {
        const changes = { from: 0, to: view.state.doc.length, insert: text };
        if (step === shownStep) view.dispatch({ changes, annotations: isolateHistory.of("full") });
        else view.setState(EditorState.create({ doc: text, extensions }));
      }
      shownStep = step;
      view.dispatch(setDiagnostics(view.state, fault ? [underline(fault)] : []));
      view.contentDOM.setAttribute("aria-label", label);
      isShowing = false;
    },
    focus(anchor, head) {
      view.dispatch({ selection: { anchor, head } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
