import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { League } from '../../../core/league/league';
import { withUsualCapitals } from '../../../core/league/names/tidy-names';
import type { ClubAnswer, ClubQuestion } from '../../../core/league/reconcile/club-questions';
import { questionsFor } from '../../../core/league/reconcile/reconcile';
import { settleByFixtures } from '../../../core/league/reconcile/results/settle-names';
import { type Import, namesIn, withNames } from '../../../core/league/reconcile/source';

/** Which of the league's clubs each name in a source is, as far as the fixtures and the user have said. */
export interface ClubNaming {
  /** The source with its short names spelt out, and its new names tidied. */
  readonly source: ReadonlySignal<Import>;
  readonly questions: ReadonlySignal<readonly ClubQuestion[]>;
  readonly answers: Signal<ReadonlyMap<string, ClubAnswer>>;
  /** Those that the league keeps: a name that fits several clubs is asked each time, and never remembered. */
  lastingAnswers(): ReadonlyMap<string, ClubAnswer>;
  unanswered(): readonly ClubQuestion[];
  /** The open questions that have one likely answer. */
  obvious(): readonly ClubQuestion[];
  acceptObvious(): void;
  /** A name of a new league that came as "Cf Os Moleiros", and as it would be written; null if none did. */
  readonly untidy: ReadonlySignal<readonly [string, string] | null>;
  readonly tidies: Signal<boolean>;
}

export function createClubNaming(
  given: ReadonlySignal<Import>,
  held: ReadonlySignal<League | null>,
): ClubNaming {
  const answers = signal<ReadonlyMap<string, ClubAnswer>>(new Map());
  const tidies = signal(true);
  const untidy = computed(() => {
    const source = given.value;
    // A table file's names are written back to its program as they came.
    const isOurs = 'league' in source || (source.kind === 'table' && source.source !== undefined);
    const name =
      held.value || isOurs
        ? undefined
        : namesIn(source).find(
            (name) => /\b\p{Lu}{2}/u.test(withUsualCapitals(name)) && !/\p{Lu}{2}/u.test(name),
          );
    return name === undefined ? null : ([name, withUsualCapitals(name)] as const);
  });
  const settled = computed(() => {
    const source = untidy.value && tidies.value ? withNames(given.value, withUsualCapitals) : given.value;
    if (source.kind !== 'results' || !held.value)
      return { source, open: new Map<string, readonly string[]>() };
    const { matches, open } = settleByFixtures(held.value, source.results.matches);
    return { source: { ...source, results: { ...source.results, matches } }, open };
  });
  const questions = computed(() =>
    questionsFor(settled.value.source, held.value).map((question) => {
      const candidates = settled.value.open.get(question.name);
      return candidates ? { ...question, candidates, suggestion: null } : question;
    }),
  );
  const meantThisTime = (name: string): string | null => {
    const answer = answers.value.get(name);
    return settled.value.open.has(name) && typeof answer === 'object' ? answer.sameAs : null;
  };
  const unanswered = (): ClubQuestion[] => questions.value.filter(({ name }) => !answers.value.has(name));
  const obvious = (): ClubQuestion[] => unanswered().filter(({ suggestion }) => suggestion !== null);
  return {
    source: computed(() => {
      const { source, open } = settled.value;
      return open.size === 0 ? source : withNames(source, (name) => meantThisTime(name) ?? name);
    }),
    questions,
    answers,
    lastingAnswers: () =>
      new Map(
        questions.value.flatMap(({ name }) =>
          meantThisTime(name) ? [] : [[name, answers.value.get(name) ?? 'skip']],
        ),
      ),
    unanswered,
    obvious,
    acceptObvious() {
      const accepted = obvious().map(
        ({ name, suggestion }) => [name, { sameAs: suggestion ?? name }] as const,
      );
      answers.value = new Map([...answers.value, ...accepted]);
    },
    untidy,
    tidies,
  };
}
