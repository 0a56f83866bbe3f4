import { useLayoutEffect, useMemo } from "preact/hooks";
import { currentPath, redirect } from "../browser/address";
import { matchRoute, type PageProps } from "../browser/routing";
import { IS_STATIC_SITE } from "../browser/site";
import { t } from "../locales";
import { pathOfCode } from "../net/codes";
import { isDeviceTable } from "../net/device";
import { KeepOffline } from "../net/KeepOffline";
import { lazyPage } from "../net/lazyPage";
import { ReturnPrompt } from "../table/connection/ReturnPrompt";
import type { Games } from "../table/game";
import { guardTaps } from "../ui/input/tapGuard";
import { Announcements } from "../ui/overlays/announce";
import { Confirmation } from "../ui/overlays/Confirmation";
import { Notices } from "../ui/overlays/Notices";
import { ErrorPage } from "../ui/page/ErrorPage";
import { ProvidedProgressControls } from "../ui/settings/ProgressControls";
import { SettingsSheet } from "../ui/settings/Settings";
import { ErrorBoundary } from "./ErrorBoundary";
import { ProgressFile, ProgressProblems } from "./progress/ProgressFile";
import { routeTable } from "./routes";

const NeedsServerPage = lazyPage(() => import("../table/join/NeedsServer"));

function ToOwnPage({ code }: PageProps) {
  useLayoutEffect(() => redirect(pathOfCode(code)), [code]);
  return null;
}

export function App({ games }: { games: Games }) {
  const { routes, closesTable } = useMemo(() => routeTable(games), [games]);
  const match = matchRoute(routes, currentPath.value);
  const needsServer = IS_STATIC_SITE && match?.props.code && !isDeviceTable(match.props.code);
  // A gathering's code at a table's address, or the other way round.
  const isAstray = match?.props.code && match.path[0] !== pathOfCode(match.props.code)[0];
  const Page = isAstray ? ToOwnPage : needsServer ? NeedsServerPage : match?.Page;
  useLayoutEffect(guardTaps, []);
  return (
    <ProvidedProgressControls
      value={
        <>
          <ProgressFile games={games} />
          <KeepOffline mayRemove />
        </>
      }
    >
      {Object.entries(games).map(([name, { SvgDefs }]) => SvgDefs && <SvgDefs key={name} />)}
      <ErrorBoundary key={currentPath.value}>
        {Page && match ? (
          <Page {...match.props} />
        ) : (
          <ErrorPage words={t("connection.noSuchPage")} />
        )}
      </ErrorBoundary>
      <SettingsSheet />
      <ProgressProblems />
      <ReturnPrompt games={games} closesTable={closesTable} />
      <Confirmation />
      <Notices />
      <Announcements />
    </ProvidedProgressControls>
  );
}
