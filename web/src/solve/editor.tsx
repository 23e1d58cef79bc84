// The box in which rules are typed.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Failure } from "../engine/protocol";
import { faultInRules } from "../parts/wording";
import type { RulesEditor } from "./codemirror";

interface Props {
  label: string;
  text: string;
  /** A text that comes with a new step is another document: undo does not lead back out of it. */
  step: number;
  /** Underlined, if it names a place in the text. */
  failure: Failure | undefined;
  /** It must be the same function each time. */
  onEdit: (text: string) => void;
}

/** A plain box serves until CodeMirror has come, and for good if it cannot be loaded. */
export function Editor({ label, text, step, failure, onEdit }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<RulesEditor | null>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    import("./codemirror").then(({ createEditor }) => {
      const box = plain.current;
      if (!parent.current || !box) return;
      const made = createEditor(parent.current, box.value, onEdit);
      if (box === document.activeElement) made.focus(box.selectionStart, box.selectionEnd);
      setEditor(made);
    }, console.warn);
  }, [onEdit]);
  useEffect(() => () => editor?.destroy(), [editor]);
  const fault = useMemo(() => faultInRules(failure), [failure]);
  useLayoutEffect(() => editor?.show(text, step, label, fault), [editor, text, step, label, fault]);
  return (
    <div class="editor">
      <div ref={parent} />
      {!editor && (
        <textarea
          ref={plain}
          aria-label={label}
          value={text}
          onInput={(event) => onEdit(event.currentTarget.value)}
        />
      )}
    </div>
  );
}
