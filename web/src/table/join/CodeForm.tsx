import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { tableCode } from "../../browser/typed";
import { t } from "../../locales";
import { CODE_LENGTH } from "../../net/constants.gen";
import { Button } from "../../ui/controls/Button";
import { notify } from "../../ui/overlays/Notices";
import "./CodeForm.css";

export function CodeForm() {
  const [typed, setTyped] = useState("");

  function submit(event: Event) {
    event.preventDefault();
    const code = tableCode(typed);
    if (code.length === CODE_LENGTH && /^[A-Z]+$/.test(code)) goTo(`t/${code}`);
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
