import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { League } from '../../core/league/league';
import { LIMITS } from '../../core/league/limits';
import { compareLeagues, hasSameTable, type LeagueComparison } from '../../core/league/merge/compare-leagues';
import type { Earlier } from '../../core/league/merge/earlier-results';
import type { ClubAnswer, ClubQuestion } from '../../core/league/merge/match-clubs';
import {
  type Decisions,
  type Import,
  likelyTarget,
  type Plan,
  planImport,
  questionsFor,
} from '../../core/league/merge/plan';
import { tidyName } from '../../core/names';
import type { App } from '../app';
import type { OpenedFile } from '../environment';
import type { BinaryFile } from './disk-file';
import { type KeyedLeague, leaguesOf } from './leagues';
import { openLeague } from './open-league';
import { chosenKey } from './published';

/** Where an import came from. */
export interface ImportOrigin {
  /** Absent for pasted text. */
  readonly opened?: OpenedFile;
  /** The round on screen when the text was pasted. */
  readonly round?: number;
}

/** Null if storage refused, or a question is still open. */
export type Imported = { readonly key: string; readonly change: 'added' | 'changed' | 'none' } | null;

/** The device's own leagues, the one on screen first. */
function ownLeagues(app: App): KeyedLeague[] {
  const shown = chosenKey(app);
  const own = leaguesOf(app).kept.value.filter(({ role }) => role === 'own');
  return own.sort((a, b) => Number(b.key === shown) - Number(a.key === shown));
}

async function store(
  app: App,
  change: League | { key: string; edit(league: League): League },
  { opened }: ImportOrigin,
  file: BinaryFile | false,
): Promise<Imported> {
  const key = 'key' in change ? change.key : await leaguesOf(app).add(change);
  const own = key && openLeague(app, key).own;
  if (!own) return null;
  const before = own.league;
  if ('edit' in change && !(await own.change(change.edit))) return null;
  if (file && opened) await own.files[file].remember(opened);
  return { key, change: 'edit' in change ? (own.league === before ? 'none' : 'changed') : 'added' };
}

/** A table, results or a log on its way in: where it goes, what it changes, and what only the user can say. */
export interface ImportSession {
  readonly source: ReadonlySignal<Import>;
  readonly targets: ReadonlySignal<readonly KeyedLeague[]>;
  /** Undefined for a new league. */
  readonly target: ReadonlySignal<KeyedLeague | undefined>;
  chooseTarget(key: string | null): void;
  readonly name: Signal<string>;
  asksName(): boolean;
  readonly questions: ReadonlySignal<readonly ClubQuestion[]>;
  readonly answers: Signal<ReadonlyMap<string, ClubAnswer>>;
  isUnanswered(club: string): boolean;
  readonly earlier: Signal<Earlier | null>;
  readonly firstRound: Signal<number | null>;
  /** Null until the user says; `decisions` has what holds meanwhile. */
  readonly replacesMine: Signal<boolean | null>;
  readonly decisions: ReadonlySignal<Decisions>;
  readonly plan: ReadonlySignal<Plan>;
  submit(): Promise<Imported>;
}

function titleOf(source: Import): string {
  if (source.kind === 'log') return source.league.name;
  return (source.kind === 'table' ? source.table : source.results).title?.slice(0, LIMITS.nameLength) ?? '';
}

export function createImportSession(
  app: App,
  source: ReadonlySignal<Import>,
  origin: ImportOrigin,
  defaultName: string,
): ImportSession {
  const id = leaguesOf(app).newId();
  const targets = computed(() => ownLeagues(app));
  const targetKey = signal(likelyTarget(source.peek(), targets.peek())?.key ?? null);
  const target = computed(() => targets.value.find(({ key }) => key === targetKey.value));
  const held = computed(() => target.value?.league ?? null);
  const name = signal(titleOf(source.peek()) || defaultName);
  const questions = computed(() => questionsFor(source.value, held.value));
  const answers = signal<ReadonlyMap<string, ClubAnswer>>(new Map());
  const earlier = signal<Earlier | null>(null);
  const firstRound = signal(origin.round ?? null);
  const replacesMine = signal<boolean | null>(null);

  const asked = computed((): Decisions => {
    const given = questions.value.map(({ name }) => [name, answers.value.get(name) ?? 'skip'] as const);
    return { id, name: '', answers: new Map(given), earlier: earlier.value, firstRound: firstRound.value };
  });
  const taking = computed(() => planImport(source.value, held.value, asked.value));
  // An older log is more likely to lack a correction than to bring one.
  const decisions = computed(() => ({
    ...asked.value,
    keepsMine: !(replacesMine.value ?? !taking.value.merged?.isOlder),
  }));
  const plan = computed(() =>
    decisions.value.keepsMine ? planImport(source.value, held.value, decisions.value) : taking.value,
  );
  const asksName = (): boolean => plan.value.isNew && plan.value.comparison?.verdict !== 'zeros';
  const isUnanswered = (club: string): boolean => asked.value.answers.has(club) && !answers.value.has(club);

  async function submit(): Promise<Imported> {
    const [given, planned, planFor, decided] = [source.value, plan.value, held.value, decisions.value];
    if (planned.merged?.doubt?.answer === null || [...decided.answers.keys()].some(isUnanswered)) return null;
    // The plan is made again on the stored league, in case another tab has just changed it.
    const edit = (league: League): League => {
      const latest = league === planFor ? planned : planImport(given, league, decided);
      return latest.isNew ? league : latest.league;
    };
    const added = asksName()
      ? { ...planned.league, name: tidyName(name.value) || defaultName }
      : planned.league;
    // A file can be replaced in place only by one that its program can read.
    const isSameLayout =
      given.kind === 'table' &&
      given.source !== undefined &&
      JSON.stringify(given.source?.layout) === JSON.stringify(planned.league.tableSource?.layout);
    return store(
      app,
      target.value && !planned.isNew ? { key: target.value.key, edit } : added,
      origin,
      isSameLayout && 'table',
    );
  }

  return {
    source,
    targets,
    target,
    name,
    asksName,
    questions,
    answers,
    isUnanswered,
    earlier,
    firstRound,
    replacesMine,
    decisions,
    plan,
    submit,
    chooseTarget(key) {
      targetKey.value = key;
      answers.value = new Map();
    },
  };
}

export const LEAGUE_FILE_CHOICES = ['mine', 'replace', 'both'] as const;

/** A league file on its way in. `held` is the version of its league that the device has. */
export interface LeagueFileSession {
  readonly held?: KeyedLeague & LeagueComparison;
  readonly choice: Signal<(typeof LEAGUE_FILE_CHOICES)[number]>;
  submit(): Promise<Imported>;
}

export function createLeagueFileSession(app: App, league: League, origin: ImportOrigin): LeagueFileSession {
  const own = ownLeagues(app);
  const kept =
    own.find((other) => other.league.id === league.id) ??
    own.find((other) => hasSameTable(other.league, league));
  const held = kept && { ...kept, ...compareLeagues(kept.league, league) };
  const hasAllOfIt = held?.verdict === 'same' || held?.verdict === 'older';
  const choice: LeagueFileSession['choice'] = signal(
    hasAllOfIt ? 'mine' : held?.resultsLost ? 'both' : 'replace',
  );

  async function submit(): Promise<Imported> {
    if (!held) return store(app, league, origin, 'league');
    if (choice.value === 'both')
      return store(app, { ...league, id: leaguesOf(app).newId() }, origin, 'league');
    const replaces = choice.value === 'replace';
    // Replacing a file in place must not erase what only it holds.
    const file = (replaces || hasAllOfIt) && 'league';
    const imported = await store(
      app,
      { key: held.key, edit: (mine) => (replaces ? league : mine) },
      origin,
      file,
    );
    if (imported && replaces) await leaguesOf(app).markSaved(held.key, league);
    return imported;
  }
  return { held, choice, submit };
}
