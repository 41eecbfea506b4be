import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { withoutEdit } from '../../core/league/history/apply-changes';
import { historyOf, replacedSince, undone } from '../../core/league/history/history';
import type { Edit, League } from '../../core/league/league';
import { isLarge } from '../../core/league/limits';
import { currentMoves } from '../../core/league/movement';
import { withTimeZone } from '../../core/league/time-zone';
import { fail, ok, type Result } from '../../core/result';
import { upgradeLeague } from '../../formats/league/upgrade';
import { LEAGUE_VERSION } from '../../formats/league/version';
import { type KeptLeague, keptLeagueKind } from '../../formats/stored/league';
import type { App } from '../app';
import { documentEdit, type StagedChange } from '../storage/change-all';
import type { StoredDocument } from '../storage/documents';
import type { Draft } from './entry/draft';
import { type Writing, type Written, writing } from './saving';

export type Undoing = 'undone' | 'changed-since' | 'changed-elsewhere' | 'failed';

/** A change that can refuse, and is not stored yet. */
export interface Attempt<Problem, Questions = void> {
  /** Does now, on the league as it is held, what storing it and showing its table would wait for. */
  workOut?(): void;
  store(questions: Questions): Promise<Result<boolean, Problem>>;
}

type Refusing<Problem> = (league: League) => Result<League, Problem>;

/** Changes to one league, and their undoing. */
export interface Editor {
  readonly canUndo: ReadonlySignal<boolean>;
  /** Does ahead what the first change to an older file's league would wait for. Nothing is stored. */
  prepare(): void;
  /** False if it could not be stored. */
  change(edit: Edit): Promise<boolean>;
  /** For an edit that can refuse. It runs on the stored league, which another tab may just have changed. */
  attempt<Problem>(edit: Refusing<Problem>): Promise<Result<boolean, Problem>>;
  /** The same, for later. */
  plan<Problem>(edit: Refusing<Problem>): Attempt<Problem>;
  /** For a change that is stored together with other documents', and undone with them. */
  stage(edit: Edit): StagedChange;
  /** Says that the league has gone out in a file, from which nothing that is undone may come back unasked. */
  noteDownload(): void;
  undo(): Promise<Undoing>;
  /** What undoes the change just made, and no other, whatever follows it. Null if it changed nothing. */
  undoerOfLast(): (() => Promise<Undoing>) | null;
}

interface Step extends Written {
  /** Brings back the typing that the step made void. */
  readonly restoreDraft?: () => unknown;
}

interface Made {
  readonly step: Step;
  readonly after: League;
}

const MOST_STEPS = 200;
const MOST_MATCHES_REMEMBERED = 2_000;
const NOTE_DELAY_MS = 150;

export function createEditor(
  document: StoredDocument<KeptLeague>,
  app: App,
  key: string,
  followDraft: Draft['follow'],
): Editor {
  const { scratch } = app;
  const scratchKey = `undo:${key}`;
  const noted: Record<string, unknown> = Object(scratch.read(scratchKey));
  const remembered = upgradeLeague(noted.before, LEAGUE_VERSION);
  const steps = signal<readonly Step[]>(
    remembered
      ? [
          {
            before: remembered,
            changedAt: Number(noted.changedAt),
            wasMerge: noted.wasMerge === true,
            wasDownloaded: noted.wasDownloaded === true,
            undoneSince: [noted.undoneSince].flat().filter((one) => typeof one === 'number'),
          },
        ]
      : [],
  );
  // The last step outlives a reload. Noting it waits until the change has been painted.
  steps.subscribe((all) => {
    const last = all.at(-1);
    setTimeout(
      () =>
        scratch.write(
          scratchKey,
          last && last.before.matches.length <= MOST_MATCHES_REMEMBERED
            ? { ...last, restoreDraft: undefined }
            : null,
        ),
      NOTE_DELAY_MS,
    );
  });

  const changing = (edit: Edit): Writing =>
    writing(app, (league) => {
      const edited = edit(league);
      return edited === league ? league : withTimeZone(edited, app.timeZone);
    });
  const undoing = (step: Step): Writing =>
    writing(app, (league, device) =>
      league.changedAt === step.changedAt ? undone(league, step, device) : league,
    );
  const write = ({ apply }: Writing): Promise<boolean> => document.change((kept) => kept && apply(kept));

  let latest: Made | null = null;
  function noteChange(step: Step | null, before?: League): void {
    const after = document.data.peek()?.league;
    const restoreDraft =
      before && after && after !== before ? followDraft(step?.before ?? before, after) : undefined;
    if (step) steps.value = [...steps.peek(), { ...step, restoreDraft }].slice(-MOST_STEPS);
    latest = step && after ? { step, after } : null;
  }

  function noteUndoing(last: Step, step: Step | null): void {
    if (step) {
      followDraft(step.before, last.before);
      last.restoreDraft?.();
    }
    const earlier = steps.peek().filter(({ before }) => before !== last.before);
    const undoneSince = replacedSince(last.before, document.data.peek()?.league ?? last.before);
    // The league is again as the step before left it, under a new time.
    steps.value = step
      ? earlier.map((other) =>
          other.changedAt === last.before.changedAt
            ? { ...other, changedAt: step.changedAt, undoneSince }
            : other,
        )
      : [];
  }

  async function store(made: Writing): Promise<boolean> {
    const before = document.data.peek()?.league;
    const stored = await write(made);
    noteChange(stored ? made.step : null, before);
    return stored;
  }

  const change: Editor['change'] = (edit) => store(changing(edit));

  function plan<Problem>(edit: Refusing<Problem>): Attempt<Problem> {
    let outcome = null as Result<League, Problem> | null;
    const made = changing((league) => {
      outcome = edit(league);
      return outcome.ok ? outcome.value : league;
    });
    return {
      workOut() {
        const held = document.data.peek();
        // A large league would block the page with no progress on show.
        if (!held || isLarge(held.league)) return;
        const next = made.outcomeFor(held);
        // Both are remembered.
        keptLeagueKind.make?.(next);
        currentMoves(next.league);
      },
      async store() {
        const stored = await store(made);
        return outcome && !outcome.ok ? fail<Problem>(outcome.problem) : ok(stored);
      },
    };
  }

  async function undo(): Promise<Undoing> {
    const last = steps.peek().at(-1);
    const made = last && undoing(last);
    if (!last || !made || !(await write(made))) return 'failed';
    noteUndoing(last, made.step);
    return made.step ? 'undone' : 'changed-elsewhere';
  }

  function stageUndoing(last: Step): StagedChange {
    const made = undoing(last);
    const edit = documentEdit(app, key, keptLeagueKind, (kept) => {
      if (kept?.league.changedAt !== last.changedAt) throw new Error('The league has changed since.');
      return made.apply(kept);
    });
    return { edit, noteStored: () => void noteUndoing(last, made.step) };
  }

  const stage: Editor['stage'] = (edit) => {
    const [before, made] = [document.data.peek()?.league, changing(edit)];
    return {
      edit: documentEdit(app, key, keptLeagueKind, (kept) => {
        if (!kept) throw new Error('The league has been erased.');
        return made.apply(kept);
      }),
      noteStored() {
        noteChange(made.step, before);
        const last = steps.peek().at(-1);
        return made.step && last ? stageUndoing(last) : undefined;
      },
    };
  };

  /** Takes back one step from under later ones, as a change of its own. */
  async function undoEarlier({ step, after }: Made): Promise<Undoing> {
    let isApart = false;
    const stored = await change((league) => {
      const without = step.wasMerge ? null : withoutEdit(league, step.before, after);
      isApart = without !== null;
      return without ?? league;
    });
    if (!stored) return 'failed';
    return isApart ? 'undone' : 'changed-since';
  }

  return {
    canUndo: computed(() => steps.value.length > 0),
    prepare() {
      const league = document.data.peek()?.league;
      if (!league || isLarge(league)) return;
      // The stamps are remembered, and a browser is slow only the first time that it is asked for its zone.
      historyOf(league);
      withTimeZone(league, app.timeZone);
    },
    change,
    stage,
    attempt: (edit) => plan(edit).store(),
    plan,
    noteDownload() {
      steps.value = steps.peek().map((step) => ({ ...step, wasDownloaded: true }));
    },
    undo,
    undoerOfLast() {
      const made = latest;
      return made && (() => (steps.peek().at(-1)?.before === made.step.before ? undo() : undoEarlier(made)));
    },
  };
}
