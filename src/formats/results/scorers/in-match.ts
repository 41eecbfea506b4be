import type { Score } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import type { ListedGoals, ListedScorers } from '../../../core/league/listing';
import { goalsIn } from '../../../core/league/scorers/counted';
import { wordsOf } from '../text/likeness';
import { readScorers } from './read-list';

/** Text that may name a match's scorers. */
export interface ScorersText {
  readonly text: string;
  /** Its place says whose they are, as does a column headed "Marcadores casa". */
  readonly side?: 0 | 1;
  readonly isLabelled?: boolean;
  readonly closesList?: boolean;
}

interface Clubs {
  readonly home: string;
  readonly away: string;
}

/** The side that has more of its name in the text. */
export function sideNamed({ home, away }: Clubs, text: string): ListedGoals['side'] {
  const words = wordsOf(text).filter((word) => !/^d[aeo]s?$/.test(word));
  const [first = 0, second = 0] = [`${home} casa`, `${away} fora`].map(
    (name) => wordsOf(name).filter((word) => words.includes(word)).length,
  );
  return first === second ? null : first > second ? 0 : 1;
}

/** Whether a text is a list of scorers and could be nothing else. */
export function isScorersList(text: string): boolean {
  const list = readScorers(text, { most: LIMITS.goals });
  return list !== null && !list.isDoubtful;
}

/** The scorers that these texts give, and the texts that are something else. Two lists are the two sides', if they fit. */
export function scorersIn(
  texts: readonly ScorersText[],
  clubs: Clubs,
  score: Score | null,
): { scorers: ListedScorers | undefined; rest: string[] } {
  const sideOf = (club: string): ListedGoals['side'] => sideNamed(clubs, club);
  const lists = texts.map((source) => {
    const list =
      score?.some(Boolean) &&
      readScorers(source.text, { ...source, most: Math.max(...score), total: score[0] + score[1], sideOf });
    return list ? { ...source, ...list } : null;
  });
  const rest = texts.flatMap(({ text }, index) => (lists[index] ? [] : text));
  const read = lists.flatMap((list) => list ?? []);
  if (!score || read.length === 0) return { scorers: undefined, rest };

  const parts = read.flatMap(({ goals, parts, partCount, side }) =>
    Array.from({ length: partCount }, (_, part) =>
      goals
        .filter((_, index) => parts[index] === part)
        .map((scorer) => ({ ...scorer, side: scorer.side ?? side ?? null })),
    ),
  );
  const areSides =
    parts.length === 2 &&
    parts.every(
      (part, side) =>
        goalsIn(part) <= (score[side] ?? 0) && part.every((scorer) => (scorer.side ?? side) === side),
    );
  const goals = parts.flatMap((part, index) =>
    part.map((scorer): ListedGoals => (areSides ? { ...scorer, side: index === 0 ? 0 : 1 } : scorer)),
  );
  const scorers = {
    text: read.map(({ text }) => text).join('; '),
    goals,
    ...(read.some(({ isByMinute }) => isByMinute) && { isByMinute: true }),
    ...(read.length === 1 && read[0]?.isDoubtful && { isDoubtful: true }),
    ...(read.every(({ namesPlaces }) => namesPlaces) && { isDoubtful: true, namesPlaces: true }),
    ...(read.some(({ closesList }) => closesList) && { closesList: true }),
  };
  return { scorers, rest };
}
