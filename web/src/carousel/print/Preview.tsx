import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { printText } from "../../locales/print";
import { useSize } from "../../ui/useSize";

/** In pixels: a sheet, with a little of the desk on either side. */
const DESK_WIDTH = 800;

interface PreviewProps {
  address: string;
  frame: RefObject<HTMLIFrameElement | null>;
  /** With no pages, the document could not be fetched. */
  onLoad: (pages: number) => void;
}

/** The document itself, shrunk to the room that there is. */
export function Preview({ address, frame, onLoad }: PreviewProps) {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const scale = width / DESK_WIDTH || 1;
  return (
    <div class="print-preview" ref={box}>
      {/* A new frame for each document, or the Back button would step through them. */}
      <iframe
        key={address}
        ref={frame}
        src={address}
        title={printText().preview}
        style={{ width: `${DESK_WIDTH}px`, height: `${height / scale}px`, scale: String(scale) }}
        onLoad={({ currentTarget }) =>
          onLoad(currentTarget.contentDocument?.querySelectorAll(".sheet").length ?? 0)
        }
      />
    </div>
  );
}
