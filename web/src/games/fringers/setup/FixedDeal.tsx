import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { Card } from "../art/Card";
import { featWords, type SetUp } from "./optionTags";
import "./FixedDeal.css";

/** Describes a fixed deal without revealing its cards. */
export function FixedDeal({ setUp, children }: { setUp: SetUp; children?: ComponentChildren }) {
  if (!setUp.sealed_hands) return null;
  return (
    <div class="fixed-deal">
      <Card stacks={[]} crossed={[]} colour="yellow" faceDown />
      <p>
        <b>{t("fringers.setup.fixedDeal", { players: setUp.sealed_hands })}</b>
        {setUp.to_beat && <small>{featWords(setUp.to_beat)}</small>}
      </p>
      {children}
    </div>
  );
}
