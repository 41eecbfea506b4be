import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Counted } from '../../../core/league/brought-forward';
import { type League, meetingKey } from '../../../core/league/league';
import type { Difference } from '../../../core/league/reconcile/differences';
import type { Earlier } from '../../../core/league/reconcile/opening/earlier-results';
import { type Decisions, type Reconciled, reconcile } from '../../../core/league/reconcile/reconcile';
import type { Import } from '../../../core/league/reconcile/source';
import { type Choice, type Choices, choiceOn } from '../../../core/league/reconcile/take';

/** What stops an import until the user has dealt with it. */
export type Obstacle = 'conflict' | 'doubt' | 'too-large';

/** The differences between a source and a league, with the user's say on each. */
export interface Review {
  readonly reconciled: ReadonlySignal<Reconciled>;
  readonly earlier: Signal<Earlier | null>;
  readonly counted: Signal<Counted>;
  choiceOn(difference: Difference): Choice | undefined;
  choose(differences: readonly Difference[], choice: Choice): void;
  /** Forgets the choices, which were about another league. */
  reset(): void;
  obstacle(): Obstacle | null;
  /** Takes what is chosen into the league as it is stored. Null if another tab's change has raised a new question. */
  applyTo(stored: League): League | null;
  /** The same within a change to several documents, all of which such a question calls off. */
  applyOrThrow(stored: League): League;
}

function obstacleIn(
  { differences, doubt, list, isTooLarge }: Reconciled,
  choices: Choices,
  counted: Counted,
): Obstacle | null {
  if (isTooLarge) return 'too-large';
  if (differences.some((difference) => !choiceOn(difference, choices))) return 'conflict';
  const isUnanswered = list?.uncertain.some((result) => !counted.has(meetingKey(result)));
  return isUnanswered || doubt?.answer === null ? 'doubt' : null;
}

export function createReview(
  source: () => Import,
  held: () => League | null,
  given: () => Decisions,
): Review {
  const choices = signal<Choices>(new Map());
  const earlier = signal<Earlier | null>(null);
  const counted = signal<Counted>(new Map());
  const decisions = (): Decisions => ({
    ...given(),
    choices: choices.value,
    earlier: earlier.value,
    counted: counted.value,
  });
  const reconciled = computed(() => reconcile(source(), held(), decisions()));
  const applyTo: Review['applyTo'] = (stored) => {
    const latest = stored === held() ? reconciled.value : reconcile(source(), stored, decisions());
    return latest.isNew || obstacleIn(latest, choices.value, counted.value) ? null : latest.league;
  };
  return {
    reconciled,
    earlier,
    counted,
    choiceOn: (difference) => choiceOn(difference, choices.value),
    choose(differences, choice) {
      choices.value = new Map([...choices.value, ...differences.map(({ key }) => [key, choice] as const)]);
    },
    reset() {
      choices.value = new Map();
      earlier.value = null;
      counted.value = new Map();
    },
    obstacle: () => obstacleIn(reconciled.value, choices.value, counted.value),
    applyTo,
    applyOrThrow(stored) {
      const merged = applyTo(stored);
      if (!merged) throw new Error('The league has changed, and raises a new question.');
      return merged;
    },
  };
}
