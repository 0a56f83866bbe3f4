import { useLayoutEffect } from "preact/hooks";
import { route } from "./browser/address";
import { tableCode } from "./browser/typed";
import { ArtDefs } from "./fringers/art/ArtDefs";
import { GAMES } from "./games";
import { Home } from "./home/Home";
import { LazyPage } from "./LazyPage";
import { ProgressFile, ProgressTroubles } from "./progress/ProgressFile";
import { SafetyNet } from "./SafetyNet";
import { TablePage } from "./table/TablePage";
import { Announcements } from "./ui/announce";
import { Confirmation } from "./ui/Confirmation";
import { Notices } from "./ui/Notices";
import { ProvidedProgressControls } from "./ui/ProgressControls";
import { guardTaps } from "./ui/tapGuard";

function Page({ path }: { path: string }) {
  const [first = "", second = "", third, number] = path.split("/");
  const code = tableCode(second);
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
      <Confirmation />
      <Notices />
      <Announcements />
    </ProvidedProgressControls>
  );
}
