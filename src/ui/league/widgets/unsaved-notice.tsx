import type { VNode } from 'preact';
import { unsavedRounds } from '../../../core/league/entry/round-entry';
import { roundsText } from '../../../i18n/rounds';
import { leagueHref } from '../../routes';
import type { OpenProps } from './changes';
import { listed } from './cup-code';

/** Warns, wherever the league leaves the app, that what was typed but not saved stays behind. Among several teams, `team` names it. */
export function UnsavedNotice({ open, team }: OpenProps & { readonly team?: string }): VNode | null {
  const t = roundsText();
  const [round] = unsavedRounds(listed(open.league), open.own?.draft.matches.value ?? []);
  if (round === undefined) return null;
  return (
    <p class="notice warning" role="alert">
      {team && <strong>{team}: </strong>}
      {open.league.cup ? t.unsavedInCup : t.unsaved(round)}{' '}
      {!team && <a href={leagueHref({ tab: 'rounds', round })}>{t.finish}</a>}
    </p>
  );
}
