import type { Day } from '../../core/days';
import { ok, type Result } from '../../core/result';
import {
  enterPlayer,
  enterPoints,
  expelPlayer,
  renamePlayer,
  replaceScore,
} from '../../core/scores/attendant';
import type { Hall, HallProblem } from '../../core/scores/hall';
import type { Entry } from '../../core/scores/points';
import { undoChange } from '../../core/scores/undo';
import type { ArcadeStore, NotSaved } from './store';

/** The hall after the change, which is the first of its history. */
export type HallOutcome = Result<Hall, HallProblem | NotSaved>;

export interface Attendant {
  addPlayer(entry: Entry): Promise<HallOutcome>;
  addPoints(entry: Entry): Promise<HallOutcome>;
  replaceScore(name: string, score: number): Promise<HallOutcome>;
  rename(from: string, to: string): Promise<HallOutcome>;
  remove(name: string): Promise<HallOutcome>;
  undo(changeId: number): Promise<HallOutcome>;
}

export function createAttendant(store: ArcadeStore): Attendant {
  async function change(edit: (hall: Hall, today: Day) => Result<Hall, HallProblem>): Promise<HallOutcome> {
    const outcome = await store.change((arcade, today) => {
      const edited = edit(arcade.hall, today);
      return edited.ok ? ok({ ...arcade, hall: edited.value }) : edited;
    });
    return outcome.ok ? ok(outcome.value.hall) : outcome;
  }

  return {
    addPlayer: (entry) => change((hall, today) => enterPlayer(hall, entry, today)),
    addPoints: (entry) => change((hall, today) => enterPoints(hall, entry, today)),
    replaceScore: (name, score) => change((hall, today) => replaceScore(hall, name, score, today)),
    rename: (from, to) => change((hall) => renamePlayer(hall, from, to)),
    remove: (name) => change((hall) => expelPlayer(hall, name)),
    undo: (changeId) => change((hall) => undoChange(hall, changeId)),
  };
}
