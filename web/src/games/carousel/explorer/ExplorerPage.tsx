import { query, redirect } from "../../../browser/address";
import { t } from "../../../locales";
import type { RideSetup } from "../../../net/protocol.gen";
import { backOf, choicesOf, given, readLink, ridersOf, setupOf } from "../setup/rideOfQuery";
import { CheckedRide } from "./CheckedRide";
import { BadLinkPage, ExplorerLayout } from "./ExplorerLayout";
import { explorerPath } from "./explorerLinks";
import { SetupForm } from "./SetupForm";
import { Solution } from "./Solution";
import { SolvedRide } from "./SolvedRide";
import { WinnerMap } from "./WinnerMap";
import "./ExplorerPage.css";

const FIRST_SETUP = { positions: "5", rings: "18", players: "1,3" };

/** Fills in what a link leaves out with the defaults. A size without players means one player. */
function withDefaults(params: URLSearchParams): URLSearchParams {
  const hasSize = params.has("positions") || params.has("rings");
  const missing = Object.entries(FIRST_SETUP).filter(
    ([name]) => !params.has(name) && !(name === "players" && hasSize),
  );
  return new URLSearchParams([...params, ...missing]);
}

function readExplorer(params: URLSearchParams) {
  return {
    setup: setupOf(withDefaults(params)),
    choices: choicesOf(params),
    view: given(params, "view"),
    about: { ...ridersOf(params), back: backOf(params) },
  };
}

const change = (setup: RideSetup) => redirect(explorerPath(setup));

export default function ExplorerPage() {
  const title = t("carousel.pages.explorer");
  const read = readLink(() => readExplorer(query.value));
  if ("problem" in read) return <BadLinkPage title={title} problem={read.problem} />;
  const { setup, choices, view, about } = read.link;
  if (view || choices) {
    const watch = view === "watch" ? choices : "";
    return (
      <CheckedRide
        title={title}
        back={about.back || explorerPath(setup)}
        ridden={{ setup, choices, wizard: about.wizard, missed_claims: true }}
        waits={watch !== ""}
      >
        {(ride) => <SolvedRide ride={ride} watch={watch} about={about} />}
      </CheckedRide>
    );
  }
  return (
    <ExplorerLayout title={title} class="explorer">
      <SetupForm setup={setup} onChange={change} />
      <Solution setup={setup} />
      <WinnerMap setup={setup} onChange={change} />
    </ExplorerLayout>
  );
}
