import { GOLD, Line, SILVER, Tube } from "./shapes";

const METALS = {
  gold: { body: GOLD, shade: "#dc9412" },
  silver: { body: SILVER, shade: "#98a4b6" },
};

export type Metal = keyof typeof METALS;

export const RING_OUTLINE = "M0-9a9 9 0 0 0 0 18A9 9 0 0 0 0-9";

/** A polished ring, 26 units across, at the origin. `d` draws only a part of the band. */
export function MetalRing({ metal, d = RING_OUTLINE }: { metal: Metal; d?: string }) {
  const { body, shade } = METALS[metal];
  return (
    <>
      <Tube d={d} colour={body} width={4.8} />
      <Line d="M-8.8 5.1A10.2 10.2 0 0 0 0 10.2" colour={shade} width={2} />
      <Line d="M-8.7-3A9.2 9.2 0 0 1-3-8.7" colour="#fff" width={1.9} />
    </>
  );
}
