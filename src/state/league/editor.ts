import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { League } from '../../core/league/league';
import { fail, ok, type Result } from '../../core/result';
import { LEAGUE_VERSION, upgradeLeague } from '../../formats/league/upgrade';
import { checked, type KeptLeague } from '../../formats/stored/league';
import type { App } from '../app';
import type { StoredDocument } from '../storage/documents';

export type Undoing = 'undone' | 'changed-elsewhere' | 'failed';

/** Changes to one league, and their undoing. */
export interface Editor {
  readonly canUndo: ReadonlySignal<boolean>;
  /** False if it could not be stored. */
  change(edit: (league: League) => League): Promise<boolean>;
  /** For an edit that can refuse. It runs on the stored league, which another tab may just have changed. */
  attempt<Problem>(edit: (league: League) => Result<League, Problem>): Promise<Result<boolean, Problem>>;
  undo(): Promise<Undoing>;
}

interface Step {
  readonly before: League;
  /** The `changedAt` that the step left. Any other means that a later change would be erased by undoing it. */
  readonly stamp: number;
}

const MOST_STEPS = 200;
const MOST_MATCHES_REMEMBERED = 2_000;
const NOTE_DELAY_MS = 150;

export function createEditor(
  document: StoredDocument<KeptLeague>,
  { now, scratch }: Pick<App, 'now' | 'scratch'>,
  key: string,
  onChange: (before: League, after: League) => void,
): Editor {
  const scratchKey = `undo:${key}`;
  const { before, stamp }: Record<string, unknown> = Object(scratch.read(scratchKey));
  const remembered = upgradeLeague(before, LEAGUE_VERSION);
  const steps = signal<readonly Step[]>(remembered ? [{ before: remembered, stamp: Number(stamp) }] : []);
  // The last step outlives a reload. Noting it waits until the change has been painted.
  steps.subscribe((all) => {
    const last = all.at(-1);
    setTimeout(
      () =>
        scratch.write(
          scratchKey,
          last && last.before.matches.length <= MOST_MATCHES_REMEMBERED ? last : null,
        ),
      NOTE_DELAY_MS,
    );
  });

  /** Stores the edit, and tells what it replaced. */
  async function write(edit: (league: League) => League): Promise<{ stored: boolean; step: Step | null }> {
    let step: Step | null = null;
    const stored = await document.change((kept) => {
      step = null;
      const edited = kept && edit(kept.league);
      if (!edited || edited === kept.league) return kept;
      const before = kept.league;
      // A newer copy of the league keeps its own time; anything else moves it on, even if the clock went back.
      const stamp =
        edited.changedAt > before.changedAt
          ? edited.changedAt
          : Math.max(now().getTime(), before.changedAt + 1);
      step = { before, stamp };
      return checked({ ...kept, league: { ...edited, changedAt: stamp } }, before);
    });
    return { stored, step: stored ? step : null };
  }

  const change: Editor['change'] = async (edit) => {
    const { stored, step } = await write(edit);
    if (step) onChange(step.before, document.data.peek()?.league ?? step.before);
    if (step) steps.value = [...steps.peek(), step].slice(-MOST_STEPS);
    return stored;
  };

  return {
    canUndo: computed(() => steps.value.length > 0),
    change,
    async attempt<Problem>(edit: (league: League) => Result<League, Problem>) {
      let outcome = null as Result<League, Problem> | null;
      const stored = await change((league) => {
        outcome = edit(league);
        return outcome.ok ? outcome.value : league;
      });
      return outcome && !outcome.ok ? fail<Problem>(outcome.problem) : ok(stored);
    },
    async undo() {
      const last = steps.peek().at(-1);
      if (!last) return 'failed';
      const { stored, step } = await write((league) =>
        league.changedAt === last.stamp ? last.before : league,
      );
      if (!stored) return 'failed';
      const earlier = steps.peek().filter((other) => other !== last);
      // The league is again as the step before left it, under a new time.
      steps.value = step
        ? earlier.map((other) =>
            other.stamp === last.before.changedAt ? { ...other, stamp: step.stamp } : other,
          )
        : [];
      return step ? 'undone' : 'changed-elsewhere';
    },
  };
}
