import { Carousel, type Rider } from "./Carousel";

interface Props {
  positions: number;
  rings: number;
  players: readonly number[];
  marker?: number;
  guesses?: readonly number[];
}

/** A carousel that stands at its first turn, as an illustration. */
export function StillRide({ positions, rings, players, marker, guesses }: Props) {
  const riders = Array.from({ length: positions }, (_, index): Rider => {
    const player = players.indexOf(index + 1);
    return { player: player < 0 ? null : player ? 1 : 0, rings: 0 };
  });
  return (
    <Carousel riders={riders} turn={0} ringsRemaining={rings} marker={marker} guesses={guesses} />
  );
}
