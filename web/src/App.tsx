import { ArtDefs } from "./fringers/art/ArtDefs";
import { GAMES } from "./games";
import { Home } from "./Home";
import { route } from "./net/address";
import { TablePage } from "./table/TablePage";
import { Notices } from "./ui/Notices";

export function App() {
  const code = route.value.match(/^t\/([^/]+)$/)?.[1]?.toUpperCase();
  return (
    <>
      <ArtDefs />
      {code ? <TablePage key={code} code={code} games={GAMES} /> : <Home />}
      <Notices />
    </>
  );
}
