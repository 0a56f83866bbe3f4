import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { ShareText } from "../../../ui/controls/ShareText";
import { Sheet } from "../../../ui/overlays/Sheet";

interface ShareButtonProps {
  title: string;
  help: string;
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
          <p>{help}</p>
          <ShareText {...text} />
        </Sheet>
      )}
    </>
  );
}
