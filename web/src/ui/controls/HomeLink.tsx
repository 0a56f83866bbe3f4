import { goTo } from "../../browser/address";
import { t } from "../../locales";
import { Button } from "./Button";

export function HomeLink() {
  return (
    <Button kind="quiet" onClick={() => goTo("")}>
      {t("connection.home")}
    </Button>
  );
}
