import { t } from "../../locales";
import type { ActivityView, ScreenView } from "../../net/protocol.gen";
import { activityTitle, answeredWords } from "../activityWords";
import type { Gathering } from "../Gathering";
import { GatheringTable } from "../GatheringTable";
import type { Classwork } from "../game";
import { Invitation } from "../leader/Invitation";
import { Spread } from "./Spread";

interface Props {
  gathering: Gathering;
  classwork: Classwork;
  screen: ScreenView;
  token: string;
}

/** The server sends it no names and no marks, apart from the names in a projected ride. */
export function BigClass(props: Props) {
  const { gathering, screen, token } = props;
  const { activity } = gathering.view;
  if (activity?.kind === "question") return <BigQuestion {...props} question={activity} />;
  if (!screen.projected) return <Crowd {...props} />;
  return (
    <GatheringTable
      key={screen.projected}
      code={screen.projected}
      game={gathering.loaded.game}
      token={token}
      title={gathering.title}
      menu={null}
      afterGame={null}
    >
      <Crowd {...props} />
    </GatheringTable>
  );
}

/** The code, and the portrait of each child who is here. */
function Crowd({ gathering, classwork, screen }: Props) {
  const { activity, paused } = gathering.view;
  const title = activity ? activityTitle(activity, classwork) : t("bigScreen.joinIn");
  return (
    <main class="big-gathering">
      <div class="panel big-side">
        <Invitation gathering={gathering} bare />
      </div>
      <section class="stack crowd">
        <h2>{paused ? t("gathering.child.paused") : title}</h2>
        <div data-crowded={screen.here.length > 40}>
          {screen.here.map((id, index) => (
            <classwork.Portrait key={id} look={screen.looks[index] ?? 0} />
          ))}
        </div>
        <p class="big-status" role="status">
          {activity?.kind === "set"
            ? answeredWords(activity.kind, screen)
            : t("gathering.party.here", { people: screen.here.length })}
        </p>
      </section>
    </main>
  );
}

function BigQuestion({ classwork, screen, question }: Props & { question: ActivityView }) {
  const [task] = question.tasks;
  const right = question.right_answer;
  if (!task) return null;
  return (
    <main class="big-question">
      <h2>{classwork.taskWords(task)}</h2>
      <div class="panel">
        {right === null ? (
          <classwork.QuestionPicture task={task} />
        ) : (
          <classwork.Working key={question.number} task={task} right={right} />
        )}
      </div>
      <div class="panel">
        {screen.spread ? (
          <Spread choices={classwork.choices(task)} counts={screen.spread} right={right} />
        ) : (
          <p class="big-answered" role="status">
            {answeredWords(question.kind, screen)}
          </p>
        )}
      </div>
    </main>
  );
}
