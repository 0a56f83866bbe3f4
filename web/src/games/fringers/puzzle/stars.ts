export interface Score {
  moves: number;
  par: number;
  hints: number;
}

const NEAR_PAR = 1.4;

export function starsFor({ moves, par }: Score): number {
  return moves <= par ? 3 : moves <= par * NEAR_PAR ? 2 : 1;
}
