import "./RoundStats.css";

/** A few large numbers about a round, each given as a label and a value. */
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
