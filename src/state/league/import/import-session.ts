import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { League } from '../../../core/league/league';
import { ageOf } from '../../../core/league/reconcile/age';
import { likelyTarget, mayGoInto, sameLeagueAmong } from '../../../core/league/reconcile/choose-league';
import type { CupMerging, Decisions } from '../../../core/league/reconcile/reconcile';
import { type Import, titleOf } from '../../../core/league/reconcile/source';
import { tidyName } from '../../../core/names';
import { fail, ok } from '../../../core/result';
import type { Skipped } from '../../../formats/results/reading';
import type { App } from '../../app';
import type { OpenedFile } from '../../environment';
import { chosenKey } from '../chosen';
import { keepLeague, markSaved, newId } from '../keeping';
import { type KeyedLeague, leaguesOf } from '../leagues';
import { type OwnLeague, openLeague } from '../open-league';
import { type ClubNaming, createClubNaming } from './club-naming';
import { createReview, type Review } from './review';

/** Where an import came from. */
export interface ImportOrigin {
  /** Absent for pasted text. */
  readonly opened?: OpenedFile;
  /** Where the user is: entering the results of the league on screen, or starting a new one. */
  readonly place?: 'league' | 'new';
  /** The round on screen when the text was pasted. */
  readonly round?: number;
}

/** Null if storage refused, or a question is still open. */
export type Imported = { readonly key: string; readonly change: 'added' | 'changed' | 'none' } | null;

/** Something on its way in: which league it goes into, what it changes there, and what only the user can say. */
export interface ImportSession {
  readonly review: Review;
  readonly targets: ReadonlySignal<readonly KeyedLeague[]>;
  /** Undefined for a new league. */
  readonly target: ReadonlySignal<KeyedLeague | undefined>;
  chooseTarget(key: string | null): void;
  readonly name: Signal<string>;
  asksName(): boolean;

  readonly naming: ClubNaming;
  readonly firstRound: Signal<number | null>;
  /** Null until the user says. */
  readonly adoptsOfficial: Signal<boolean | null>;
  /** Whether importing leaves nothing of a pasted text to correct, given the lines that its reader skipped. */
  takesEveryLine(skipped: readonly Skipped[]): boolean;
  submit(): Promise<Imported>;
}

const cupMerging = signal<CupMerging | undefined>(undefined);

/** Until this is done, a list of matches cannot go into a cup. */
export async function loadCupMerging(): Promise<void> {
  cupMerging.value = await import('../../../core/league/reconcile/results/merge-into-cup');
}

/** The device's own leagues, the one on screen first. */
function ownLeagues(app: App): KeyedLeague[] {
  const shown = chosenKey(app);
  const own = leaguesOf(app).kept.value.filter(({ role }) => role === 'own');
  return own.sort((a, b) => Number(b.key === shown) - Number(a.key === shown));
}

/** The leagues that a source may be for, likeliest first. */
export function leaguesInQuestion(app: App, { place }: ImportOrigin): League[] {
  const own = place === 'new' ? [] : ownLeagues(app);
  return own.slice(0, place === 'league' ? 1 : undefined).map(({ league }) => league);
}

/** A league that says which it is goes to itself, and results go where the user is. */
function defaultTarget(app: App, source: Import, { place }: ImportOrigin): KeyedLeague | undefined {
  const own = ownLeagues(app);
  if (place === 'new') return sameLeagueAmong(source, own);
  const onScreen = own.find(({ key, league }) => key === chosenKey(app) && mayGoInto(source, league));
  return (place === 'league' && !('league' in source) && onScreen) || likelyTarget(source, own);
}

export function createImportSession(
  app: App,
  source: ReadonlySignal<Import>,
  origin: ImportOrigin,
  defaultName: string,
): ImportSession {
  const first = source.peek();
  const isReady = ({ cup }: League): boolean =>
    !cup || first.kind !== 'results' || cupMerging.value !== undefined;
  const targets = computed(() =>
    ownLeagues(app).filter(({ league }) => mayGoInto(first, league) && isReady(league)),
  );
  const targetKey = signal(defaultTarget(app, first, origin)?.key ?? null);
  const target = computed(() => targets.value.find(({ key }) => key === targetKey.value));
  const held = computed(() => target.value?.league ?? null);
  // A second league made from one that is held must not pass for it.
  const id = ('league' in first && !sameLeagueAmong(first, targets.peek()) && first.league.id) || newId(app);
  const name = signal(titleOf(first) || defaultName);
  const naming = createClubNaming(source, held);

  // A page's own table tells its round better than the screen does.
  const firstRound = signal(first.kind === 'results' && first.official ? null : (origin.round ?? null));
  const adoptsOfficial = signal<boolean | null>(null);
  const decisions = (): Decisions => ({
    id,
    answers: naming.lastingAnswers(),
    firstRound: firstRound.value,
    adoptsOfficial: adoptsOfficial.value,
    cupMerging: cupMerging.value,
  });
  const review = createReview(
    () => naming.source.value,
    () => held.value,
    decisions,
  );
  const asksName = (): boolean => {
    const { isNew, league } = review.reconciled.value;
    return isNew && !held.value && !('league' in first && league.id === first.league.id);
  };

  /** A file can be replaced in place only if nothing is lost with it, and its program can read what is written. */
  async function rememberFile(own: OwnLeague, isAllTaken: boolean): Promise<void> {
    const given = source.peek();
    if (given.kind === 'league-file' && ageOf(own.league, given.league).age === 'same')
      await markSaved(app, own.key, own.league);
    if (!origin.opened) return;
    if (given.kind === 'league-file' && isAllTaken) await own.files.league.remember(origin.opened);
    if (given.kind !== 'table' || given.source === undefined) return;
    if (JSON.stringify(given.source?.layout) === JSON.stringify(own.league.tableSource?.layout))
      await own.files.table.remember(origin.opened);
  }

  async function submit(): Promise<Imported> {
    const { league, isNew, differences } = review.reconciled.value;
    if (review.obstacle() || naming.unanswered().length > 0) return null;
    const isAllTaken =
      review.reconciled.value.isOlder ||
      differences.every(
        (difference) => difference.verdict === 'conflict' || review.choiceOn(difference) === 'theirs',
      );
    const added = asksName() ? { ...league, name: tidyName(name.value) || defaultName } : league;
    const key = isNew ? await keepLeague(app, added) : targetKey.value;
    const own = key && openLeague(app, key).own;
    if (!own) return null;
    const before = own.league.changedAt;
    if (!isNew) {
      const storing = await own.attempt((stored) => {
        const next = review.applyTo(stored);
        return next ? ok(next) : fail('new-question');
      });
      if (!storing.ok || !storing.value) return null;
    }
    await rememberFile(own, isAllTaken);
    return { key, change: isNew ? 'added' : own.league.changedAt === before ? 'none' : 'changed' };
  }

  return {
    review,
    targets,
    target,
    name,
    asksName,

    naming,
    firstRound,
    adoptsOfficial,
    submit,
    takesEveryLine(skipped) {
      const { differences, list, official } = review.reconciled.value;
      return (
        !official?.isOtherSeason &&
        !list?.leftOut.some(({ reason }) => reason.endsWith('-scorers')) &&
        differences.every((difference) => review.choiceOn(difference) !== 'mine') &&
        [...skipped, ...(list?.refusals ?? [])].every(
          ({ reason }) => reason === 'not-a-result' || reason === 'superseded',
        )
      );
    },
    chooseTarget(key) {
      targetKey.value = key;
      naming.answers.value = new Map();
      adoptsOfficial.value = null;
      review.reset();
    },
  };
}
