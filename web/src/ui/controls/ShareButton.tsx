import { useState } from "preact/hooks";
import { Sheet } from "../overlays/Sheet";
import { Button } from "./Button";
import { ShareText } from "./ShareText";

interface ShareButtonProps {
  title: string;
  help?: string;
  /** What the text is, such as "Link". */
  label: string;
  words: string;
  iconOnly?: boolean;
}

export function ShareButton({ title, help, iconOnly, ...text }: ShareButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" label={iconOnly ? title : undefined} onClick={() => setOpen(true)}>
        {!iconOnly && title}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {help && <p>{help}</p>}
          <ShareText {...text} />
        </Sheet>
      )}
    </>
  );
}
