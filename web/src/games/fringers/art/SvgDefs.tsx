import { GLASS } from "./Hourglass";

function Gradient(props: { id: string; stops: Record<number, string>; upward?: boolean }) {
  const direction = props.upward ? { y1: 1, x2: 0, y2: 0 } : {};
  return (
    <linearGradient id={props.id} {...direction}>
      {Object.entries(props.stops).map(([percent, colour]) => (
        <stop key={percent} offset={`${percent}%`} stop-color={colour} />
      ))}
    </linearGradient>
  );
}

/** Gradients and clip paths that drawings refer to by id. Never render it under `display: none`. */
export function SvgDefs() {
  return (
    <svg aria-hidden="true" width="0" height="0" style={{ position: "absolute" }}>
      <Gradient
        id="art-sheen"
        stops={{
          0: "#0005",
          10: "#0000",
          11: "#fff0",
          20: "#fff7",
          33: "#fff0",
          72: "#0000",
          100: "#0006",
        }}
      />
      <Gradient
        id="art-glitter"
        stops={{ 0: "#ff8ad8", 28: "#ffe1f6", 50: "#fff", 72: "#c9e6ff", 100: "#ff9de0" }}
      />
      <Gradient id="art-lit" upward stops={{ 0: "#fffbd000", 35: "#fffbd040", 100: "#fffbd080" }} />
      <Gradient
        id="art-barred"
        upward
        stops={{ 0: "#6d647800", 25: "#6d647880", 100: "#6d647899" }}
      />
      <clipPath id="art-glass">
        <path d={GLASS} />
      </clipPath>
    </svg>
  );
}
