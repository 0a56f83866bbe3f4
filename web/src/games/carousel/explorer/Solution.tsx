import { useState } from "preact/hooks";
import { goTo, query } from "../../../browser/address";
import { language, t } from "../../../locales";
import { study } from "../../../net/api";
import type { RideSetup, SolvedRide } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { useChange } from "../../../ui/hooks/useChange";
import { MAX_LISTED } from "../constants.gen";
import { CountFigure } from "../review/CountFigure";
import { explorerPath, ledBy, ridePath } from "./explorerLinks";
import { Letters } from "./Letters";
import { NoAnswerPanel } from "./NoAnswer";
import { outcomeWords, setupWords } from "./outcomeWords";

const FIRST_LISTED = 12;

/** Plays a ride through. Without a sequence, both players play perfectly. */
async function watch(setup: RideSetup, player: number, sequence = ""): Promise<void> {
  const shown = query.peek();
  const line = await study("carousel/line", { setup: ledBy(setup, player), sequence });
  // By now the user may have chosen another set-up, or another page.
  if (line && query.peek() === shown) goTo(ridePath(setup, "watch", line.choices));
}

/** Who wins a set-up, and all the ways in which they can. */
export function Solution({ setup: wanted }: { setup: RideSetup }) {
  const [listed, setListed] = useState(FIRST_LISTED);
  useChange(explorerPath(wanted), () => setListed(FIRST_LISTED));
  const asked = useStudy("carousel/solve", { setup: wanted, listed });
  const { answer, question } = asked;
  if (!answer || !question) return <NoAnswerPanel asked={asked} />;
  const { setup } = question;
  const { turns } = answer.outcome;
  const more = () => setListed(Math.min(MAX_LISTED, listed * 4));
  return (
    <>
      <section class="panel stack explorer-verdict" aria-labelledby="verdict">
        <div aria-live="polite" aria-atomic="true" aria-busy={!asked.fresh}>
          <p class="small-print">{setupWords(setup)}</p>
          <h2 id="verdict">{outcomeWords(setup, answer.outcome)}</h2>
          <p>
            {t("carousel.explorer.underBestPlay", { endless: turns === null, turns: turns ?? 0 })}
          </p>
        </div>
        <CountFigure
          ridden={{ setup }}
          count={answer.count}
          title={t("carousel.explorer.ifAllTake")}
        />
        <Button icon="play" onClick={() => watch(wanted, 0)}>
          {t("carousel.explorer.watch")}
        </Button>
      </section>
      <Ways setup={setup} solved={answer} more={listed < MAX_LISTED ? more : undefined} />
    </>
  );
}

function Ways(props: { setup: RideSetup; solved: SolvedRide; more?: () => void }) {
  const { setup, solved, more } = props;
  const { sequences, outcome } = solved;
  const ways = BigInt(solved.ways);
  const player = outcome.winner ?? 0;
  const rivals = setup.players.length > 1;
  return (
    <section class="panel stack explorer-ways" aria-labelledby="ways">
      <h2 id="ways">
        {t("carousel.explorer.ways", {
          count: Number(ways),
          ways: ways.toLocaleString(language()),
        })}
      </h2>
      <p>
        {ways
          ? t("carousel.explorer.waysHelp", { position: player, rival: rivals })
          : t("carousel.explorer.noWays", { rival: rivals })}
      </p>
      {ways > 0 && (
        <ul>
          {sequences.map((sequence) => (
            <li key={sequence}>
              <Button onClick={() => watch(setup, player, sequence)}>
                {sequence ? <Letters sequence={sequence} /> : t("carousel.explorer.noChoice")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {ways > sequences.length &&
        (more ? (
          <Button kind="quiet" onClick={more}>
            {t("carousel.explorer.more")}
          </Button>
        ) : (
          <p class="small-print">
            {t("carousel.explorer.firstOnly", { listed: sequences.length })}
          </p>
        ))}
    </section>
  );
}
