// Text that the browser would not copy or save, for the reader to copy by hand.
import { useLayoutEffect, useRef } from "preact/hooks";
import { offerByHand } from "../store";
import { t } from "../words";

export function ByHand({ text }: { text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    box.current?.focus();
    box.current?.select();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, [text]);
  const close = () => offerByHand(null);
  return (
    <div
      class="card by-hand"
      role="dialog"
      aria-label={t("Please copy by hand")}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <p>{t("This browser will not copy or save for you. Please copy the text below.")}</p>
      <textarea ref={box} readOnly aria-label={t("The text to copy")} value={text} rows={8} />
      <button onClick={close}>{t("Close")}</button>
    </div>
  );
}
