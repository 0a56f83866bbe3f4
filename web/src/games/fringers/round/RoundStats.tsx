import "./RoundStats.css";

/** A round in a few big numbers, each given as its label and its figure. */
export function RoundStats({ figures }: { figures: (string | number)[][] }) {
  return (
    <dl class="figures">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
