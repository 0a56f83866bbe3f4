import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/controls/Button";
import { Sheet } from "../ui/overlays/Sheet";

interface Props extends Pick<ComponentProps<typeof Button>, "kind" | "icon"> {
  title: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a sheet of the same title. */
export function SheetButton({ title, children, ...look }: Props) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Sheet title={title} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}
