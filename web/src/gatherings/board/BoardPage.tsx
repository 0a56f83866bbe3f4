import { t } from "../../locales";
import type { BoardView } from "../../net/protocol.gen";
import { BigScreenLink } from "../../table/join/Invite";
import { Button } from "../../ui/controls/Button";
import { PageHeader } from "../../ui/page/PageHeader";
import type { Gathering } from "../Gathering";
import type { Classwork } from "../game";
import { Invitation } from "../leader/Invitation";
import { SheetButton } from "../SheetButton";
import { ActivityPicker } from "./ActivityPicker";
import { ClassMenu } from "./ClassMenu";
import { NowPanel } from "./NowPanel";
import { Results } from "./Results";
import "./board.css";

export interface BoardProps {
  gathering: Gathering;
  board: BoardView;
  classwork: Classwork;
}

/** The teacher's page. */
export function BoardPage(props: BoardProps) {
  const { gathering, board } = props;
  const { paused } = gathering.view;
  const isNew = board.activities.length === 0;
  return (
    <div class="page board-page">
      <PageHeader title={gathering.title} back="" />
      <main class="class-board">
        <div class="button-row board-tools">
          <SheetButton icon="qr" title={t("gathering.board.invite", { code: gathering.code })}>
            {() => <Invitation gathering={gathering} bare />}
          </SheetButton>
          <BigScreenLink code={gathering.code} />
          <Button
            kind={paused ? "gold" : "plain"}
            icon={paused ? "play" : "pause"}
            onClick={() => gathering.send({ type: "set-paused", paused: !paused })}
          >
            {paused ? t("gathering.board.resume") : t("gathering.board.pause")}
          </Button>
          <SheetButton icon="menu" title={t("gathering.board.menu")}>
            {() => <ClassMenu {...props} />}
          </SheetButton>
        </div>
        <div class="stack board-side">
          {isNew && (
            <section class="panel">
              <Invitation gathering={gathering} bare />
            </section>
          )}
          <NowPanel {...props} />
          <ActivityPicker {...props} />
        </div>
        <Results {...props} />
      </main>
    </div>
  );
}
