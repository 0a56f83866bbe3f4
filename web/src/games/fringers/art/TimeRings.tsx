import "./TimeRings.css";

const MAX_AT_FULL_SIZE = 8;

export function TimeRings({ total, spare }: { total: number; spare: number }) {
  const crowded = total > MAX_AT_FULL_SIZE;
  return (
    <span aria-hidden="true" class={crowded ? "art-time-rings art-time-many" : "art-time-rings"}>
      {Array.from({ length: total }, (_, index) => (
        <svg key={index} aria-hidden="true" viewBox="-10 -10 20 20">
          {index < spare ? (
            <>
              <circle class="art-time-edge" r="6.8" />
              <circle class="art-time-band" r="6.8" />
            </>
          ) : (
            <circle class="art-time-spent" r="6.8" pathLength="16" />
          )}
        </svg>
      ))}
    </span>
  );
}
