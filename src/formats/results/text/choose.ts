import { clubKey } from '../../../core/league/clubs';
import { memoized } from '../../../core/memoized';
import { isChat, isTitle, LIKENESS, likenessOf } from './likeness';
import type { MatchLine } from './match-lines';
import { SHAPE, type Split } from './splits';

type Likeness = (name: string) => number;

/** The best reading of a line. Unless it is `sure`, the lines around it must vouch for it. */
interface Choice {
  readonly split: Split;
  readonly sure: boolean;
  /** The likeness of its less likely name, and of the other. */
  readonly least: number;
  readonly most: number;
}

function choose(splits: readonly Split[], likeness: Likeness): Choice | 'ambiguous' | null {
  const choices = splits.flatMap((split) => {
    const [home, away] = [likeness(split.home), likeness(split.away)];
    const [least, most] = [Math.min(home, away), Math.max(home, away)];
    const known = Number(least === LIKENESS.known) + Number(most === LIKENESS.known);
    if (least === LIKENESS.none || (split.shape === SHAPE.guess && known < 2)) return [];
    const inTitle = (name: string): boolean => likeness(name) < LIKENESS.known && isTitle(name);
    if (split.shape < SHAPE.score && (inTitle(split.home) || inTitle(split.away))) return [];

    // "Aberto 9-18 Dias Úteis": a score that football hardly sees needs clubs that look like clubs.
    const isFarFetched = split.score && Math.min(...split.score) > 6 && most < LIKENESS.club;
    const isScheduled = Boolean(split.remark ?? split.time ?? split.date);
    const shape = isFarFetched ? SHAPE.dash : Math.max(split.shape, isScheduled ? SHAPE.versus : 0);
    const sure =
      least >= (shape >= SHAPE.versus ? LIKENESS.capitalised : LIKENESS.club) ||
      (shape >= SHAPE.versus && most >= LIKENESS.club);
    return {
      split: { ...split, shape: Math.min(shape, split.shape) },
      sure,
      least,
      most,
      rank: (known === 2 ? 1000 : 0) - split.trimming * 50 + known * 10 + split.shape,
    };
  });
  const [best, second] = choices.sort((a, b) => b.rank - a.rank);
  if (!best) return null;
  return best.rank === second?.rank ? 'ambiguous' : best;
}

/** Knows the league's clubs, and those of the lines that can be read in one way only. */
export function learnClubs(entries: readonly MatchLine[], knownClubs: readonly string[]): Likeness {
  const keyOf = memoized(clubKey);
  const byLooks = memoized(likenessOf);
  const known = new Set(knownClubs.map(keyOf));
  const likeness: Likeness = (name) => (known.has(keyOf(name)) ? LIKENESS.known : byLooks(name));
  const learnt = entries.flatMap(({ splits }) => {
    const choice = choose(splits, likeness);
    const isPlain = choice && choice !== 'ambiguous' && choice.sure && choice.split.shape >= SHAPE.versus;
    return isPlain ? [choice.split.home, choice.split.away] : [];
  });
  for (const name of learnt) known.add(keyOf(name));

  // However odd its name, whoever plays known clubs both at home and away is a club.
  const scored = entries.flatMap(({ splits: [first] }) => (first?.shape === SHAPE.score ? first : []));
  const hosts = new Set(scored.flatMap(({ home, away }) => (known.has(keyOf(away)) ? home : [])));
  const guests = scored.flatMap(({ home, away }) => (known.has(keyOf(home)) ? away : []));
  for (const name of guests) if (hosts.has(name) && /\p{L}/u.test(name)) known.add(keyOf(name));
  return likeness;
}

/** Lists of people, whose lines look like fixtures: "Rui Silva - CF Valverde". */
const ASIDE =
  /marcador|artilh|goleador|[áa]rbitr|castig|convoca|cart[õo]es|aniversari|contac?to|scorer|referee|squad/i;

/** Whether a line that could not be read deserves a second look, having a club and something like a score. */
function looksLikeMatch({ clean, splits }: MatchLine, likeness: Likeness): boolean {
  if (!isChat(clean)) return /\p{L}[ ,:(-]{1,3}\d\d?(?:,\d)? ?[-x][ \d?]|\p{L} [-x] \d\d? \p{L}/u.test(clean);
  return splits.some(
    ({ home, away, score }) => score && Math.max(likeness(home), likeness(away)) === LIKENESS.known,
  );
}

type Verdict = Split | 'ambiguous' | 'not-a-result';

/** Which lines are matches, and how each is to be read. */
export function judge(entries: readonly MatchLine[], likeness: Likeness): Verdict[] {
  const choices = entries.map(({ splits }) => choose(splits, likeness));
  const at = (index: number): Choice | null => {
    const choice = choices[index];
    return typeof choice === 'object' ? choice : null;
  };
  const count = (test: (choice: Choice) => boolean): number =>
    choices.filter((choice) => choice && choice !== 'ambiguous' && test(choice)).length;
  const isCapitalised = ({ least }: Choice): boolean => least >= LIKENESS.capitalised;
  // Somebody who types clubs in lower case does so throughout; among capitals, such a line is talk.
  const typesCasually = count((choice) => !isCapitalised(choice)) > count(isCapitalised);

  const isVouchedFor = ({ split, least, most }: Choice, index: number): boolean => {
    const beside = (step: number): Choice | null =>
      Math.abs((entries[index + step]?.line ?? -9) - (entries[index]?.line ?? 0)) <= 1
        ? at(index + step)
        : null;
    const [above, below] = [beside(-1), beside(1)];
    if (least < LIKENESS.capitalised && !typesCasually) return false;
    if (split.shape === SHAPE.score || entries[index - 1]?.heading || (above && below)) return true;
    const isAlike = (other: Choice | null): boolean =>
      other !== null &&
      (most >= LIKENESS.club || (other.split.shape === split.shape && !other.split.score === !split.score));
    return isAlike(above) || isAlike(below);
  };

  let isAside = false;
  return entries.map((entry, index) => {
    const choice = choices[index];
    if (choice === 'ambiguous') return choice;
    if (!choice) {
      isAside = ASIDE.test(entry.clean) && !entry.heading;
      return looksLikeMatch(entry, likeness) ? 'ambiguous' : 'not-a-result';
    }
    if (choice.sure) isAside = false;
    if (isAside) return 'not-a-result';
    return choice.sure || isVouchedFor(choice, index) ? choice.split : 'ambiguous';
  });
}
