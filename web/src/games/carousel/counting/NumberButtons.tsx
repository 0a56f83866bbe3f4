import { Button } from "../../../ui/controls/Button";
import "./counting.css";

interface Props {
  label: string;
  numbers: readonly number[];
  /** Those that have been tried and were wrong. */
  spent?: readonly number[];
  onPick: (number: number) => unknown;
}

const MAX_IN_A_ROW = 6;

export function NumberButtons({ label, numbers, spent = [], onPick }: Props) {
  const columns = Math.ceil(numbers.length / Math.ceil(numbers.length / MAX_IN_A_ROW));
  return (
    <fieldset class="number-buttons" aria-label={label} style={{ "--columns": columns }}>
      {numbers.map((number) => (
        <Button
          key={number}
          kind="gold"
          aria-disabled={spent.includes(number)}
          onClick={() => spent.includes(number) || onPick(number)}
        >
          {number}
        </Button>
      ))}
    </fieldset>
  );
}
