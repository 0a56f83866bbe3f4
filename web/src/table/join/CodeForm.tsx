import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { tableCode } from "../../browser/typed";
import { t } from "../../locales";
import { pathOfCode } from "../../net/codes";
import { GATHERING_CODE_LENGTH, TABLE_CODE_LENGTHS } from "../../net/constants.gen";
import { Button } from "../../ui/controls/Button";
import { notify } from "../../ui/overlays/Notices";
import "./CodeForm.css";

export function CodeForm() {
  const [typed, setTyped] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    const code = tableCode(typed);
    const hasLength = [...TABLE_CODE_LENGTHS, GATHERING_CODE_LENGTH].includes(code.length);
    if (hasLength && /^[A-Z]+$/.test(code)) goTo(pathOfCode(code));
    else notify(t("join.codeLength"));
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <input
        type="text"
        aria-label={t("join.code")}
        placeholder={t("join.code")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      <Button kind="teal" submit>
        {t("join.join")}
      </Button>
    </form>
  );
}
