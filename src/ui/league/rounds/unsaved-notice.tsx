import type { VNode } from 'preact';
import { unsavedRounds } from '../../../core/league/round-entry';
import { roundsText } from '../../../i18n/rounds';
import type { ViewProps } from '../view';
import { draftFor } from './drafts';

/** Warns, wherever the league leaves the app, that what was typed but not saved stays behind. */
export function UnsavedNotice({ view }: ViewProps): VNode | null {
  const t = roundsText();
  const [round] = view.access === 'own' ? unsavedRounds(view.league, draftFor(view.key).matches.value) : [];
  if (round === undefined) return null;
  return (
    <p class="notice warning" role="alert">
      {t.unsaved(round)} <a href={`${view.base}/rounds?round=${round}`}>{t.finish}</a>
    </p>
  );
}
