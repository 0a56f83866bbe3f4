import { goTo } from "../../../browser/address";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";

export function NextPuzzle({ to }: { to: string }) {
  return (
    <Button kind="primary" onClick={() => goTo(to)}>
      {t("fringers.puzzle.next")}
    </Button>
  );
}
