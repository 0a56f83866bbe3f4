import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { isolate } from "../../../locales/format";
import type { ChildProgress as Child } from "../../../net/protocol.gen";
import { NameForm } from "../../../table/join/NameForm";
import { tidyName } from "../../../table/members/tidyName";
import { Button } from "../../../ui/controls/Button";
import { Name } from "../../../ui/display/Name";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { notify } from "../../../ui/overlays/Notices";
import { Sheet } from "../../../ui/overlays/Sheet";
import { ProgressControls } from "../../../ui/settings/ProgressControls";
import { CarouselCover } from "../art/CarouselCover";
import { RiderPortrait } from "../art/RiderPortrait";
import { moveAttempts } from "./savedAttempts";
import {
  addChild,
  childCalled,
  children,
  currentChild,
  lookOf,
  removeChild,
  renameChild,
  starsOf,
  switchTo,
} from "./savedStars";
import "./ChildPicker.css";

/** Calls `accept` with the tidied name, unless it is empty or another child's. */
function checkName(accept: (name: string) => void, own?: Child) {
  return async (typed: string) => {
    const name = tidyName(typed);
    if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name)) notify(t("refusals.bad-name"));
    else if ((childCalled(name) ?? own)?.name !== own?.name)
      notify(t("carousel.curriculum.children.taken"));
    else accept(name);
  };
}

export function Welcome() {
  return (
    <main class="panel stack narrow">
      <CarouselCover />
      <h2>{t("carousel.curriculum.children.welcome")}</h2>
      <p>{t("carousel.curriculum.children.pitch")}</p>
      <NameForm action={t("carousel.curriculum.children.begin")} onSubmit={checkName(addChild)} />
      <ProgressControls />
    </main>
  );
}

function Badge({ child }: { child: Child }) {
  return (
    <>
      <RiderPortrait look={lookOf(child)} />
      <span>
        <Name>{child.name}</Name>{" "}
        <small>{t("carousel.curriculum.children.stars", { stars: starsOf(child) })}</small>
      </span>
    </>
  );
}

type Errand = "list" | "add" | { rename: Child };

/** Shows who is riding, and opens the list of everybody. */
export function ChildButton({ child }: { child: Child }) {
  const [errand, setErrand] = useState<Errand | null>(null);
  return (
    <>
      <button
        type="button"
        class="button path-child"
        aria-haspopup="dialog"
        onClick={() => setErrand("list")}
      >
        <Badge child={child} />
        <span class="unseen">{t("carousel.curriculum.children.change")}</span>
      </button>
      {errand && <ErrandSheet errand={errand} go={setErrand} />}
    </>
  );
}

function ErrandSheet({ errand, go }: { errand: Errand; go: (errand: Errand | null) => void }) {
  const back = () => go("list");
  if (errand === "list") return <ChildList go={go} />;
  if (errand === "add") {
    const add = (name: string) => {
      addChild(name);
      go(null);
    };
    return (
      <Sheet key="add" title={t("carousel.curriculum.children.add")} onClose={back}>
        <NameForm action={t("carousel.curriculum.children.begin")} onSubmit={checkName(add)} />
      </Sheet>
    );
  }
  const child = errand.rename;
  const rename = (name: string) => {
    moveAttempts(child.name, name);
    renameChild(child.name, name);
    back();
  };
  return (
    <Sheet
      key="rename"
      title={t("carousel.curriculum.children.rename", { name: isolate(child.name) })}
      onClose={back}
    >
      <NameForm
        action={t("carousel.curriculum.children.keep")}
        initial={child.name}
        onSubmit={checkName(rename, child)}
      />
    </Sheet>
  );
}

function ChildList({ go }: { go: (errand: Errand | null) => void }) {
  const confirm = useConfirm();

  function choose({ name }: Child) {
    switchTo(name);
    go(null);
  }

  async function remove(child: Child) {
    const name = isolate(child.name);
    const question = {
      title: t("carousel.curriculum.children.remove", { name }),
      loss: t("carousel.curriculum.children.sure", { name, stars: starsOf(child) }),
      yes: t("carousel.curriculum.children.yes"),
    };
    if (!(await confirm(question))) return;
    moveAttempts(child.name, null);
    removeChild(child.name);
  }

  return (
    <Sheet title={t("carousel.curriculum.children.welcome")} onClose={() => go(null)}>
      <ul class="stack path-children">
        {children.value.map((child) => (
          <li key={child.name}>
            <button
              type="button"
              class="button path-child"
              aria-current={child === currentChild.value}
              onClick={() => choose(child)}
            >
              <Badge child={child} />
            </button>
            <Button
              icon="pencil"
              label={t("carousel.curriculum.children.rename", { name: child.name })}
              onClick={() => go({ rename: child })}
            />
            <Button
              icon="bin"
              label={t("carousel.curriculum.children.remove", { name: child.name })}
              onClick={() => remove(child)}
            />
          </li>
        ))}
      </ul>
      <Button kind="teal" icon="plus" onClick={() => go("add")}>
        {t("carousel.curriculum.children.add")}
      </Button>
      <ProgressControls />
    </Sheet>
  );
}
