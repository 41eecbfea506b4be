import type { Adjustment, League } from '../league';
import { DEFAULT_RULES, type Rules } from '../rules';

function mergedAdjustments(held: readonly Adjustment[], logged: readonly Adjustment[]): Adjustment[] {
  const unmatched = [...held];
  const take = (isTwin: (other: Adjustment) => boolean): Adjustment | undefined => {
    const at = unmatched.findIndex(isTwin);
    return at < 0 ? undefined : unmatched.splice(at, 1)[0];
  };
  const missing = logged.filter(
    ({ club, points, origin }) =>
      !take(
        (other) =>
          other.club === club && other.points === points && (other.origin !== 'file' || origin === 'file'),
      ),
  );
  // The same ruling with other points was changed on appeal.
  const changed = missing.map(({ club, origin, round, reason }) =>
    take(
      (other) =>
        other.club === club && other.origin === origin && other.round === round && other.reason === reason,
    ),
  );
  // A table file shows rulings without their reasons, and may have been written before the later ones were made.
  const explained = unmatched.filter(({ club, origin, points }) => {
    const parts = missing.filter((other) => other.club === club).map((other) => other.points);
    return (
      origin === 'file' &&
      parts.some((_, last) => parts.slice(0, last + 1).reduce((sum, part) => sum + part) === points)
    );
  });
  return [
    ...held.filter((adjustment) => !changed.includes(adjustment) && !explained.includes(adjustment)),
    ...missing,
  ];
}

/** Adds a log's adjustments and withdrawals, each once, and its rules if `held` came from a table that had none. */
export function withRulingsOf(log: League, league: League, held: League): League {
  const hasNoRules = (Object.keys(DEFAULT_RULES) as (keyof Rules)[]).every(
    (rule) => JSON.stringify(held.rules[rule]) === JSON.stringify(DEFAULT_RULES[rule]),
  );
  return {
    ...league,
    adjustments: mergedAdjustments(league.adjustments, log.adjustments),
    clubs: league.clubs.map((club) => ({
      ...club,
      withdrawal: club.withdrawal ?? log.clubs.find(({ id }) => id === club.id)?.withdrawal ?? null,
    })),
    rules: hasNoRules && held.opening ? log.rules : league.rules,
  };
}
