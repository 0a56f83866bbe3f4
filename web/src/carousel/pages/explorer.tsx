import { query, redirect } from "../../browser/address";
import { plain } from "../../browser/typed";
import { text } from "../../locales";
import type { RideSetup } from "../../net/protocol.gen";
import { CheckedRide } from "../explorer/CheckedRide";
import { BadLinkPage, Page } from "../explorer/Page";
import { explorerPath } from "../explorer/paths";
import { SetupForm } from "../explorer/SetupForm";
import { Solution } from "../explorer/Solution";
import { SolvedRide } from "../explorer/SolvedRide";
import { WinnerMap } from "../explorer/WinnerMap";
import { backOf, choicesOf, readLink, setupOf } from "../rideOfQuery";
import "./explorer.css";

const FIRST_SETUP = new URLSearchParams("positions=5&rings=18&players=1,3");

function readExplorer(params: URLSearchParams) {
  const named = [...FIRST_SETUP.keys()].some((name) => params.has(name));
  const [view, choices] = [plain(params.get("view") ?? ""), choicesOf(params)];
  return { setup: setupOf(named ? params : FIRST_SETUP), choices, view, back: backOf(params) };
}

const change = (setup: RideSetup) => redirect(explorerPath(setup));

export default function ExplorerPage() {
  const title = text().home.pages["carousel/explorer"];
  const read = readLink(() => readExplorer(query.value));
  if ("trouble" in read) return <BadLinkPage title={title} trouble={read.trouble} />;
  const { setup, choices, view, back } = read.link;
  if (view || choices) {
    const watch = view === "watch" ? choices : "";
    return (
      <CheckedRide
        title={title}
        back={back || explorerPath(setup)}
        ridden={{ setup, choices, missed_claims: true }}
        waits={watch !== ""}
      >
        {(ride) => <SolvedRide ride={ride} watch={watch} back={back} />}
      </CheckedRide>
    );
  }
  return (
    <Page title={title} class="explorer">
      <SetupForm setup={setup} onChange={change} />
      <Solution setup={setup} />
      <WinnerMap setup={setup} onChange={change} />
    </Page>
  );
}
