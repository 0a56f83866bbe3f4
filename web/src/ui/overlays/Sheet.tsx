import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../controls/Button";
import { Notices } from "./Notices";
import "./Sheet.css";

interface SheetProps {
  title: string;
  /** Without it, the user cannot close the sheet. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const show = () => dialog.current?.showModal();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    show();
    // The browser scrolls to whatever it has focused, which can hide the title.
    if (dialog.current) dialog.current.scrollTop = 0;
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={titleId} onClose={onClose ?? show}>
      <div class="panel stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        {onClose && (
          <span class="sheet-close">
            <Button icon="close" label={t("common.close")} onClick={onClose} />
          </span>
        )}
      </div>
      <Notices />
    </dialog>
  );
}
