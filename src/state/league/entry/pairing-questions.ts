import type { Counted } from '../../../core/league/brought-forward';
import {
  addedExtraMeeting,
  type ExtraAnswer,
  type ExtraMeeting,
  withEnoughLegs,
} from '../../../core/league/entry/extra-meetings';
import type { IsCounted } from '../../../core/league/entry/round-entry';
import { type League, type Match, meetingKey } from '../../../core/league/league';
import { ok, type Result } from '../../../core/result';
import type { Attempt, Editor } from '../editor';

/** What saving may need to ask. An answer is null if the user would rather not save. */
export interface PairingQuestions {
  extra(extra: ExtraMeeting): Promise<ExtraAnswer | null>;
  counted(results: readonly Match[]): Promise<Counted | null>;
}

/**
 * An edit of pairings. Storing it waits for the user's answer if the opened table may count some of its results already,
 * or if it has two clubs meet once too often.
 */
export function planPairings<Problem>(
  editor: Editor,
  edit: (league: League, isCounted: IsCounted) => Result<League, Problem>,
  answers: { readonly counted?: Counted; readonly extra?: ExtraAnswer } = {},
): Attempt<Problem, PairingQuestions> {
  let uncertain: Match[] = [];
  let extra = null as ExtraMeeting | null;
  const { workOut, store } = editor.plan((stored) => {
    uncertain = [];
    const edited = edit(stored, (result) => {
      const isCounted = answers.counted?.get(meetingKey(result));
      if (isCounted === undefined) uncertain.push(result);
      return isCounted ?? false;
    });
    if (!edited.ok) return edited;
    extra = answers.extra ? null : addedExtraMeeting(stored, edited.value);
    if (extra || uncertain.length > 0) return ok(stored);
    return answers.extra === 'more-legs' ? ok(withEnoughLegs(stored, edited.value)) : edited;
  });
  return {
    workOut,
    async store(ask) {
      const saving = await store();
      if (!saving.ok) return saving;
      if (extra) {
        const answer = await ask.extra(extra);
        return answer ? planPairings(editor, edit, { ...answers, extra: answer }).store(ask) : ok(false);
      }
      if (uncertain.length === 0) return saving;
      const answer = await ask.counted(uncertain);
      const counted = answer && new Map([...(answers.counted ?? []), ...answer]);
      return counted ? planPairings(editor, edit, { ...answers, counted }).store(ask) : ok(false);
    },
  };
}
