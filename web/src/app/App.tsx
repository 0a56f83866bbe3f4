import { useLayoutEffect, useMemo } from "preact/hooks";
import { currentPath } from "../browser/address";
import { matchRoute } from "../browser/routing";
import { t } from "../locales";
import { ReturnPrompt } from "../table/connection/ReturnPrompt";
import type { Games } from "../table/game";
import { guardTaps } from "../ui/input/tapGuard";
import { Announcements } from "../ui/overlays/announce";
import { Confirmation } from "../ui/overlays/Confirmation";
import { Notices } from "../ui/overlays/Notices";
import { ErrorPage } from "../ui/page/ErrorPage";
import { ProvidedProgressControls } from "../ui/settings/ProgressControls";
import { ErrorBoundary } from "./ErrorBoundary";
import { ProgressFile, ProgressProblems } from "./progress/ProgressFile";
import { routeTable } from "./routes";

export function App({ games }: { games: Games }) {
  const { routes, closesTable } = useMemo(() => routeTable(games), [games]);
  const match = matchRoute(routes, currentPath.value);
  useLayoutEffect(guardTaps, []);
  return (
    <ProvidedProgressControls value={<ProgressFile games={games} />}>
      {Object.entries(games).map(([name, { SvgDefs }]) => SvgDefs && <SvgDefs key={name} />)}
      <ErrorBoundary key={currentPath.value}>
        {match ? <match.Page {...match.props} /> : <ErrorPage words={t("connection.noSuchPage")} />}
      </ErrorBoundary>
      <ProgressProblems />
      <ReturnPrompt games={games} closesTable={closesTable} />
      <Confirmation />
      <Notices />
      <Announcements />
    </ProvidedProgressControls>
  );
}
