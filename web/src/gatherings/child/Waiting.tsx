import type { ComponentChildren } from "preact";
import { PageHeader } from "../../ui/page/PageHeader";
import { ChildSwitch } from "./ChildHeader";
import type { ChildProps } from "./ChildPage";
import { DeviceButtons } from "./DeviceButtons";

interface Props extends ChildProps {
  words: string;
  children?: ComponentChildren;
}

export function Waiting({ words, children, ...props }: Props) {
  const { title, loaded, view } = props.gathering;
  return (
    <div class="page">
      <PageHeader title={title} />
      <main class="panel stack narrow waiting">
        <loaded.game.Cover />
        <ChildSwitch {...props} />
        <h2>
          <span role="status">{words}</span>
        </h2>
        {children}
        {(!view.paused || view.unattended) && <DeviceButtons {...props} />}
      </main>
    </div>
  );
}
