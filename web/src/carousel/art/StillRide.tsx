import { Carousel, type Rider } from "./Carousel";

interface Props {
  positions: number;
  rings: number;
  players: readonly number[];
  marker?: number;
  /** What the rider at position 1 has just done. */
  took?: boolean;
}

/** A carousel that stands at its first turn, as an illustration. */
export function StillRide({ positions, rings, players, marker, took }: Props) {
  const riders = Array.from({ length: positions }, (_, index): Rider => {
    const player = players.indexOf(index + 1);
    return { player: player < 0 ? null : player ? 1 : 0, rings: took && index === 0 ? 1 : 0 };
  });
  const lastMove = took === undefined ? null : { position: 1, took };
  return (
    <Carousel riders={riders} turn={0} ringsRemaining={rings} marker={marker} lastMove={lastMove} />
  );
}
