import { type Signal, signal } from '@preact/signals';
import type { Day } from '../../core/days';
import type { Arcade } from '../../core/hangman/arcade';
import { tidyName } from '../../core/names';
import { fail, ok, type Result } from '../../core/result';
import { enterPlayer, enterPoints, replaceScore } from '../../core/scores/edits';
import type { DatedPoints } from '../../core/scores/points';
import { findPlayer } from '../../core/scores/score-board';
import { type Change, nameProblem, SCORE_LIMITS, type ScoresProblem } from '../../core/scores/scores';
import type { NotSaved, SavedArcade } from './arcade';

type Problem = ScoresProblem | PointsProblem | NotSaved;
type Place = 'name' | 'points' | 'day';
type PointsProblem = 'no-points' | 'not-whole' | 'score-too-large';

const WHOLE_NUMBER = /^([+\-−–]?) ?(\d+|[1-9]\d{0,2}([., '’])\d{3}(?:\3\d{3})*)$/;

/** Points are whole, so "1.000", "1,000" and "1 000" are all a thousand, and "1,5" is refused. */
export function parsePoints(typed: string): Result<number, PointsProblem> {
  const tidy = typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (tidy === '') return fail('no-points');
  const [, sign, digits] = WHOLE_NUMBER.exec(tidy) ?? [];
  if (digits === undefined) return fail('not-whole');
  const size = Number(digits.replace(/\D/g, ''));
  if (size > SCORE_LIMITS.score) return fail('score-too-large');
  return ok(sign && sign !== '+' ? 0 - size : size);
}

const PLACES: Partial<Record<Problem, Place>> = {
  'no-points': 'points',
  'not-whole': 'points',
  'score-too-large': 'points',
  'not-saved': 'points',
  'bad-day': 'day',
  'future-day': 'day',
};

/** A name, points and a date, as typed. Saving gives the change made, or nothing and a problem at its field. */
export interface PointsForm extends Record<Place, Signal<string>> {
  readonly isLoss: Signal<boolean>;
  problemAt(place: Place): Problem | null;
  addPoints(): Promise<Change | undefined>;
  /** Asks before it replaces the score of a name that is taken. */
  addPlayer(
    mayReplace: (name: string, from: number, to: number) => Promise<boolean>,
  ): Promise<Change | undefined>;
  /** Keeps the date, since a paper sheet is many lines of one day. */
  nextLine(): void;
}

export function createPointsForm(arcade: SavedArcade, monday: Day | null, player = ''): PointsForm {
  const fields = { name: signal(player), points: signal(''), day: signal(monday ?? arcade.today.peek()) };
  const isLoss = signal(false);
  const problem = signal<Problem | null>(null);
  let isSaving = false;

  async function submit(
    blank: string,
    save: (typed: DatedPoints) => Promise<Result<Arcade, Problem>>,
  ): Promise<Change | undefined> {
    if (isSaving) return;
    const name = fields.name.peek();
    const points = parsePoints(fields.points.peek().trim() || blank);
    const unread = nameProblem(tidyName(name)) ?? (points.ok ? null : points.problem);
    if (unread) problem.value = unread;
    if (unread || !points.ok) return;
    isSaving = true;
    const saved = await save({ name, points: points.value, day: fields.day.peek() }).finally(
      () => (isSaving = false),
    );
    problem.value = saved.ok ? null : saved.problem;
    return saved.ok ? saved.value.scores.history[0] : undefined;
  }

  return {
    ...fields,
    isLoss,
    problemAt: (place) =>
      problem.value && (PLACES[problem.value] ?? 'name') === place ? problem.value : null,
    addPoints: () =>
      submit('', async (typed) => {
        if (typed.points === 0) return fail('no-points');
        const points = isLoss.peek() ? -Math.abs(typed.points) : typed.points;
        return arcade.changeScores((scores, today) => enterPoints(scores, { ...typed, points }, today));
      }),
    addPlayer: (mayReplace) =>
      submit('0', async (typed) => {
        const added = await arcade.changeScores((scores, today) => enterPlayer(scores, typed, today));
        if (added.ok || added.problem !== 'name-taken') return added;
        const name = findPlayer(arcade.scores.peek().totals, typed.name) ?? typed.name;
        const score = arcade.ranking.peek().find((row) => row.name === name)?.score ?? 0;
        if (!(await mayReplace(name, score, typed.points))) return added;
        return arcade.changeScores((scores, today) => replaceScore(scores, name, typed.points, today));
      }),
    nextLine() {
      fields.name.value = fields.points.value = '';
      isLoss.value = false;
    },
  };
}
