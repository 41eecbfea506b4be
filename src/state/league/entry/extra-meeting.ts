import {
  addedExtraMeeting,
  type ExtraAnswer,
  type ExtraMeeting,
  withEnoughLegs,
} from '../../../core/league/entry/extra-meetings';
import type { League } from '../../../core/league/league';
import { ok, type Result } from '../../../core/result';
import type { Editor } from '../editor';

/** Null if the user would rather not save it. */
export type AskAboutExtra = (extra: ExtraMeeting) => Promise<ExtraAnswer | null>;

/** Attempts an edit of pairings. If it has two clubs meet once too often, it waits for the user's answer. */
export async function attemptPairings<Problem>(
  editor: Editor,
  edit: (league: League) => Result<League, Problem>,
  ask: AskAboutExtra,
): Promise<Result<boolean, Problem>> {
  let extra = null as ExtraMeeting | null;
  const saving = await editor.attempt((stored) => {
    const edited = edit(stored);
    extra = edited.ok ? addedExtraMeeting(stored, edited.value) : null;
    return extra ? ok(stored) : edited;
  });
  if (!extra) return saving;
  const answer = await ask(extra);
  if (!answer) return ok(false);
  return editor.attempt((stored) => {
    const edited = edit(stored);
    return edited.ok && answer === 'more-legs' ? ok(withEnoughLegs(stored, edited.value)) : edited;
  });
}
