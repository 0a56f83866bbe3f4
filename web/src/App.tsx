import { useLayoutEffect } from "preact/hooks";
import { route } from "./browser/address";
import { tableCode, unescaped } from "./browser/typed";
import { ArtDefs } from "./fringers/art/ArtDefs";
import { GAMES } from "./games";
import { Home } from "./home/Home";
import { Interlude } from "./Interlude";
import { LazyPage } from "./LazyPage";
import { text } from "./locales";
import { ProgressFile, ProgressTroubles } from "./progress/ProgressFile";
import { SafetyNet } from "./SafetyNet";
import { TableNews } from "./table/TableNews";
import { TablePage } from "./table/TablePage";
import { Announcements } from "./ui/announce";
import { Confirmation } from "./ui/Confirmation";
import { Notices } from "./ui/Notices";
import { ProvidedProgressControls } from "./ui/ProgressControls";
import { guardTaps } from "./ui/tapGuard";

/** The shapes of the server's routes. It sends the page for any other address too. */
const PAGE_ADDRESS =
  /^$|^(fringers|carousel)\/[^/]+$|^[tT]\/[^/]{1,16}(\/|\/screen|\/ringmaster|\/replay\/\d{1,6})?$/;

function Page({ path }: { path: string }) {
  const [first = "", second = "", third, number] = path.split("/");
  const code = tableCode(second);
  if (!PAGE_ADDRESS.test(unescaped(path)))
    return <Interlude words={text().connection.noSuchPage} />;
  if (!first) return <Home />;
  if (first.toLowerCase() !== "t")
    return <LazyPage folder={first} name={second} code="" number={0} />;
  if (third) return <LazyPage folder="t" name={third} code={code} number={Number(number)} />;
  return <TablePage code={code} games={GAMES} />;
}

export function App() {
  useLayoutEffect(guardTaps, []);
  return (
    <ProvidedProgressControls value={<ProgressFile />}>
      <ArtDefs />
      <SafetyNet key={route.value}>
        <Page path={route.value} />
      </SafetyNet>
      <ProgressTroubles />
      <TableNews />
      <Confirmation />
      <Notices />
      <Announcements />
    </ProvidedProgressControls>
  );
}
