import { goTo } from "../../browser/address";
import { text } from "../../locales";
import { Button } from "./Button";

export function HomeLink() {
  return (
    <Button kind="quiet" onClick={() => goTo("")}>
      {text().connection.home}
    </Button>
  );
}
