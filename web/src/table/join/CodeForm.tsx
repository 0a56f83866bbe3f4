import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { tableCode } from "../../browser/typed";
import { text } from "../../locales";
import { CODE_LENGTH } from "../../net/limits";
import { Button } from "../../ui/controls/Button";
import { notify } from "../../ui/overlays/Notices";
import "./CodeForm.css";

export function CodeForm() {
  const [typed, setTyped] = useState("");
  const { join } = text();

  function submit(event: Event) {
    event.preventDefault();
    const code = tableCode(typed);
    if (code.length === CODE_LENGTH && /^[A-Z]+$/.test(code)) goTo(`t/${code}`);
    else notify(join.codeLength);
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <input
        type="text"
        aria-label={join.code}
        placeholder={join.code}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      <Button kind="teal" submit>
        {join.join}
      </Button>
    </form>
  );
}
