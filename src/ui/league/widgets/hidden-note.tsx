import type { VNode } from 'preact';
import type { League } from '../../../core/league/league';
import { notesText } from '../../../i18n/notes';

/** Says what a view of single matches cannot know about a league begun from totals. */
export function HiddenNote({ league }: { readonly league: League }): VNode | null {
  return league.opening && <p class="notice">{notesText().hidden(league.opening.round)}</p>;
}
