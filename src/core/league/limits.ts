export const LIMITS = {
  clubs: 250,
  matches: 65_000,
  rounds: 999,
  legs: 8,
  goals: 99,
  /** Added or deducted at once. */
  points: 9_999,
  /** Characters in the name of a club, league, season or ground, and in a reason. */
  nameLength: 100,
  fileBytes: 20_000_000,
} as const;

/** Past about 32 clubs, a slow phone takes long enough over a season that it should say so first. */
export function isLarge({ matches }: { readonly matches: readonly unknown[] }): boolean {
  return matches.length > 1_000;
}
