import { type Adjustment, isDecided, type League } from '../league';
import { addsSettlement, facing } from '../outcomes';
import { scorersOf } from '../scorers/sides';
import { hasAllGoals } from '../scorers/versions';
import { type Fact, factsOf, spellRuling } from './facts';

/** A key whose fact two leagues have differently, or that only one has. */
export interface Change {
  readonly key: string;
  readonly mine?: Fact;
  readonly theirs?: Fact;
}

export function changesBetween(mine: League, theirs: League): Change[] {
  const [ours, others] = [factsOf(mine), factsOf(theirs)];
  const changes: Change[] = [];
  for (const [key, fact] of others)
    if (ours.get(key)?.value !== fact.value) changes.push({ key, mine: ours.get(key), theirs: fact });
  for (const [key, fact] of ours) if (!others.has(key)) changes.push({ key, mine: fact });
  return changes;
}

function totalOf(rulings: readonly Adjustment[]): number {
  return rulings.reduce((sum, { points }) => sum + points, 0);
}

/** The items that `other` does not have, or has fewer times. */
export function lacking<Item>(
  items: readonly Item[],
  other: readonly Item[],
  keyOf: (item: Item) => unknown,
): Item[] {
  const unmatched = other.map(keyOf);
  return items.filter((item) => {
    const at = unmatched.indexOf(keyOf(item));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

function addsRulings(more: readonly Adjustment[], fewer: readonly Adjustment[]): boolean {
  const [added, dropped] = [lacking(more, fewer, spellRuling), lacking(fewer, more, spellRuling)];
  // A table file shows rulings without their reasons, and may have been written before the later ones were made.
  const explains = added.some((_, last) => totalOf(added.slice(0, last + 1)) === totalOf(dropped));
  const isFromFile = ({ origin }: Adjustment): boolean => origin === 'file';
  return !added.some(isFromFile) && (dropped.length === 0 || (explains && dropped.every(isFromFile)));
}

/** Whether one fact says all that the other does, so that taking it loses nothing. */
export function saysMore(more: Fact | undefined, less: Fact | undefined): boolean {
  if (!more || !less) return more !== undefined;
  if (more.kind === 'rulings' && less.kind === 'rulings') return addsRulings(more.rulings, less.rulings);
  if (more.kind === 'club' && less.kind === 'club')
    return more.club.firstName === less.club.name && !less.club.firstName;
  if (!('match' in more && 'match' in less)) return false;
  if (more.kind === 'scorers')
    return hasAllGoals(scorersOf(more.match, more.side), scorersOf(less.match, more.side));
  if (more.kind === 'outcome')
    return isDecided(less.match)
      ? addsSettlement(facing(more.match, less.match), less.match)
      : isDecided(more.match);
  const parts = ['date', 'time', 'ground'] as const;
  return (
    more.kind === 'schedule' && parts.every((part) => [null, more.match[part]].includes(less.match[part]))
  );
}
