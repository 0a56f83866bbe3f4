import { useMedia } from "../ui/hooks/useMedia";

/** How many of a game's `most` fit here. Three players' hands would be too small on a phone. */
export function useSeatsOnThisDevice(most: number): number {
  return useMedia("(min-width: 900px), (min-height: 1000px)") ? most : 2;
}
