import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ClubId, Goals, League, Match, Scorer } from '../../../core/league/league';
import { putMatches } from '../../../core/league/matches';
import { isSameMeeting } from '../../../core/league/pairings';
import { goalsIn, goalsScored, keepsScorersOf } from '../../../core/league/scorers/counted';
import { addedUp, spelt, squadOf } from '../../../core/league/scorers/players';
import { scorersOf, withScorers } from '../../../core/league/scorers/sides';
import { isSameScorer, spellScorers } from '../../../core/league/scorers/versions';
import { fail, ok, type Result } from '../../../core/result';
import { readScorers } from '../../../formats/results/scorers/read-list';
import type { OwnLeague } from '../open-league';

export type Player = Omit<Goals, 'goals'>;

export interface SideEntry {
  readonly club: ClubId;
  readonly scored: number;
  readonly scorers: ReadonlySignal<readonly Scorer[]>;
  /** Goals with no scorer yet. Below zero after a score was corrected downwards. */
  readonly left: ReadonlySignal<number>;
  /** Those to tap, in an order that stays while the sheet is open. Own goals come last. */
  readonly players: ReadonlySignal<readonly Player[]>;
  /** A new name, or a list such as "Rui 2, Nuno". */
  readonly typed: Signal<string>;
  /** The last thing tried would have passed the score. */
  readonly isRefused: ReadonlySignal<boolean>;
  addGoal(player: Player): void;
  removeGoal(player: Player): void;
  /** False if the score has no room for it. */
  addTyped(): boolean;
}

/** `changed`: the match was removed, or its score lowered, in another tab. */
export type ScorersProblem = 'too-many' | 'changed';

export interface ScorersEntry {
  /** Those that scored, or that have scorers left from an earlier score. */
  readonly sides: readonly SideEntry[];
  readonly problem: ReadonlySignal<ScorersProblem | null>;
  /** True once stored. */
  save(): Promise<boolean>;
}

function namesOf(scorers: readonly Scorer[], own?: true): string[] {
  return scorers.flatMap((scorer) => (scorer.own === own ? scorer.name : []));
}

function createSide(league: League, match: Match, club: ClubId): SideEntry {
  const scored = goalsScored(match, club);
  const scorers = signal(scorersOf(match, club));
  const left = computed(() => scored - goalsIn(scorers.value));
  const squad = signal([...new Set([...squadOf(league, club), ...namesOf(scorers.peek())])]);
  const opponents = signal([...new Set([...namesOf(scorers.peek(), true), ''])]);
  const [typed, isRefused] = [signal(''), signal(false)];

  function add(goals: readonly Goals[]): boolean {
    isRefused.value = goalsIn(goals) > left.value;
    if (isRefused.value) return false;
    const added = goals.map(({ name, goals, own }) => ({
      club,
      name: spelt(squad.value, name),
      goals,
      ...(own && { own }),
    }));
    scorers.value = addedUp([...scorers.value, ...added]);
    squad.value = [...new Set([...squad.value, ...namesOf(scorers.value)])];
    opponents.value = [...new Set([...opponents.value, ...namesOf(scorers.value, true)])];
    return true;
  }

  return {
    club,
    scored,
    scorers,
    left,
    players: computed(() => [
      ...squad.value.map((name) => ({ name })),
      ...opponents.value.map((name) => ({ name, own: true as const })),
    ]),
    typed,
    isRefused,
    addGoal: (player) => add([{ ...player, goals: 1 }]),
    removeGoal(player) {
      isRefused.value = false;
      scorers.value = scorers.value
        .map((scorer) => (isSameScorer(scorer, player) ? { ...scorer, goals: scorer.goals - 1 } : scorer))
        .filter(({ goals }) => goals > 0);
    },
    addTyped() {
      const name = spelt(squad.value, typed.value);
      if (name === '') return true;
      const list = squad.value.includes(name)
        ? null
        : readScorers(typed.value, { most: scored, isLabelled: true });
      if (!add(list?.goals ?? [{ name, goals: 1 }])) return false;
      typed.value = '';
      return true;
    },
  };
}

export function createScorersEntry(own: OwnLeague, match: Match): ScorersEntry {
  const { league } = own;
  const sides = [match.home, match.away]
    .filter(
      (club) => keepsScorersOf(league, club) && goalsScored(match, club) + scorersOf(match, club).length > 0,
    )
    .sort((a, b) => Number(b === league.ourClub) - Number(a === league.ourClub))
    .map((club) => createSide(league, match, club));
  const hasChanged = signal(false);
  const hasTried = signal(false);

  /** Only the sides that were touched, so that the other keeps what another tab has saved. */
  function edit(stored: League): Result<League, 'changed'> {
    const touched = sides.filter(
      ({ club, scorers }) => spellScorers(scorers.value) !== spellScorers(scorersOf(match, club)),
    );
    if (touched.length === 0) return ok(stored);
    const held = stored.matches.find((other) => isSameMeeting(other, match));
    if (!held || touched.some(({ club, scorers }) => goalsIn(scorers.value) > goalsScored(held, club)))
      return fail('changed');
    const others = held.scorers?.filter((scorer) => !touched.some(({ club }) => club === scorer.club)) ?? [];
    return ok(
      putMatches(stored, [
        withScorers(held, [...others, ...touched.flatMap(({ scorers }) => scorers.value)]),
      ]),
    );
  }

  const problem = computed((): ScorersProblem | null => {
    if (hasChanged.value) return 'changed';
    return hasTried.value && sides.some(({ left }) => left.value < 0) ? 'too-many' : null;
  });
  return {
    sides,
    problem,
    async save() {
      hasTried.value = true;
      if (!sides.every((side) => side.addTyped()) || problem.value === 'too-many') return false;
      const saving = await own.attempt(edit);
      hasChanged.value = !saving.ok;
      return saving.ok && saving.value;
    },
  };
}
