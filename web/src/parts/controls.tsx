// Boxes, switches and buttons. Those with a `name` show and edit that field of the state.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { choices, type State } from "../link";
import { current, edit, go, offerByHand } from "../store";
import { t } from "../words";
import { Icon, type IconName } from "./icon";

type FieldOf<Value> = {
  [Name in keyof State]: Value extends State[Name] ? Name : never;
}[keyof State];

interface TextProps {
  label: string;
  value: string;
  onInput: (text: string) => void;
  example?: string;
  wide?: boolean;
}

export function TextBox({ label, value, onInput, example, wide }: TextProps) {
  return (
    <label class={wide ? "field wide" : "field"}>
      <span>{label}</span>
      <input
        value={value}
        placeholder={example}
        onInput={(event) => onInput(event.currentTarget.value)}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
      />
    </label>
  );
}

/** `also` holds changes that go with any change of the field. */
interface Bound<Name> {
  name: Name;
  label: string;
  also?: Partial<State>;
}

export function Field({
  name,
  also,
  ...rest
}: Bound<FieldOf<string>> & Omit<TextProps, "value" | "onInput">) {
  return (
    <TextBox
      {...rest}
      value={current()[name]}
      onInput={(text) => edit({ ...also, [name]: text })}
    />
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckBox({ label, checked, onChange }: CheckProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** A choice that clears other fields, such as the moves of a game, is a step that Back undoes. */
function choose(changes: Partial<State>, also: Partial<State> | undefined): void {
  if (also) go({ ...also, ...changes });
  else edit(changes);
}

export function Switch({ name, label, also }: Bound<FieldOf<boolean>>) {
  return (
    <CheckBox
      label={label}
      checked={current()[name]}
      onChange={(checked) => choose({ [name]: checked }, also)}
    />
  );
}

type NumberChoice = "most" | "target" | "side" | "perRow" | "seconds" | "megabytes";

export function Choice({
  name,
  label,
  also,
  words = String,
}: Bound<NumberChoice> & { words?: (n: number) => string }) {
  const values = [...choices[name]].sort((a, b) => a - b);
  return (
    <label class="choice">
      <span>{label}</span>
      <select
        value={current()[name]}
        onChange={(event) => choose({ [name]: Number(event.currentTarget.value) }, also)}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {words(value)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CopyButton({
  text,
  label,
  icon = "copy",
}: {
  text: () => string;
  label: string;
  icon?: IconName;
}) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      offerByHand(text()); // A page that came by plain HTTP has no clipboard.
    }
  };
  return (
    <button onClick={() => void copy()} aria-live="polite">
      <Icon name={isCopied ? "tick" : icon} />
      <span class="words">{isCopied ? t("Copied") : label}</span>
    </button>
  );
}

export function save(file: string, text: string): void {
  // WeChat's browser drops a download, and gives no sign of it.
  if (navigator.userAgent.includes("MicroMessenger")) return offerByHand(text);
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function SaveButton({
  file,
  text,
  children,
}: {
  file: string;
  text: () => string;
  children: ComponentChildren;
}) {
  return (
    <button onClick={() => save(file, text())}>
      <Icon name="save" />
      {children}
    </button>
  );
}

export function FileButton({
  label,
  onOpen,
}: {
  label: string;
  onOpen: (file: File) => Promise<void>;
}) {
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void onOpen(file);
    input.value = ""; // So that the same file can be chosen again.
  };
  return (
    <label class="button">
      <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
      <Icon name="open" />
      {label}
    </label>
  );
}

/** Text of fixed width, which may scroll and so must be within reach of the keyboard. */
export function Listing({ label, text }: { label: string; text: string }) {
  return (
    <pre class="listing" tabIndex={0} role="group" aria-label={label}>
      {text}
    </pre>
  );
}
