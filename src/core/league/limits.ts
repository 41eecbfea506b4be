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
