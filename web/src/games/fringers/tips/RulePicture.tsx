import { Card } from "../art/Card";
import { Ring } from "../art/Ring";
import type { Rule } from "./explainedRules";

function BothWays() {
  return (
    <svg aria-hidden="true" viewBox="-80 -45 160 90">
      <rect x="-80" y="-45" width="160" height="90" rx="10" fill="var(--teal-deep)" />
      <path
        d="M-46 0h-22l11-11M-68 0l11 11M46 0h22l-11-11M68 0 57 11"
        fill="none"
        stroke="var(--gold)"
        stroke-width="6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <g transform="translate(0 4) scale(1.7)">
        <Ring ring="*" loose />
      </g>
    </svg>
  );
}

export function RulePicture({ rule }: { rule: Rule }) {
  switch (rule) {
    case "stacks":
      return <Card colour="yellow" stacks={["T", "KY", "P", "", "R"]} crossed={[]} />;
    case "crosses":
      return <Card colour="red" stacks={["K", "", "PYT", "", "R"]} crossed={[2, 4]} />;
    case "tower":
      return <Card colour="green" stacks={[..."RPTYK"]} crossed={[]} tower="RPTYK" />;
    case "glitter":
      return <BothWays />;
  }
}
