import type { Day } from '../../core/days';
import { keepsOf, nameOf } from '../../core/scores/boards';
import type { OpenChange } from '../../core/scores/history';
import { type Entry, HANGMAN, type PlayerId, type Scores } from '../../core/scores/scores';
import { formatDay } from '../../i18n/dates';
import { formatNumber } from '../../i18n/format';
import { formatScore } from '../../i18n/format-score';
import { scoreBoardsText } from '../../i18n/score-boards';
import { boardName } from './board-names';

function describeEntry(scores: Scores, { board, points }: Entry, name: string, joined: boolean): string {
  const t = scoreBoardsText().changes;
  const keeps = keepsOf(scores, board);
  if (keeps !== 'sum') return t.scored(name, formatScore(points, keeps));
  if (joined && board !== HANGMAN) return t.joined(name, formatNumber(points));
  return (points < 0 ? t.lost : t.gained)(name, formatNumber(Math.abs(points)));
}

/** Players go by the names that they have now. */
export function describeChange(scores: Scores, change: OpenChange): string {
  const t = scoreBoardsText().changes;
  const who = (player: PlayerId | null): string => nameOf(scores, player) ?? scoreBoardsText().nobody;
  switch (change.kind) {
    case 'entry': {
      const { entry, player, joined } = change;
      const isAlone = player in scores.names && !Object.values(scores.merged).includes(player);
      const isFirst = joined && entry?.player === player && isAlone;
      return entry ? describeEntry(scores, entry, who(entry.player), isFirst) : who(player);
    }
    case 'replace':
      return t.replaced(who(change.player), formatNumber(change.from), formatNumber(change.to));
    case 'strike':
      return t.struck(change.entries.length, who(change.player));
    case 'give':
      return t.given(change.entries.length, who(change.player));
    case 'rename':
      return t.renamed(change.from, change.to);
    case 'remove':
      return t.removed(change.name);
    case 'merge':
      return t.merged(change.name, who(change.into));
    case 'add-board':
      return t.boardAdded(change.board.name);
    case 'edit-board':
      return change.from.name === change.board.name
        ? t.boardEdited(change.board.name)
        : t.renamed(change.from.name, change.board.name);
    case 'remove-board':
      return t.boardRemoved(change.board.name);
  }
}

/** An entry's day, its board unless that is the main one or is gone, and its fruit. */
export function placeOf(scores: Scores, { day, board, fruit }: Entry, today: Day): string {
  const isNamed = board === HANGMAN || scores.boards.some(({ id }) => id === board);
  const when =
    day === today
      ? scoreBoardsText().today
      : formatDay(day, day.slice(0, 4) === today.slice(0, 4) ? 'weekday' : 'full');
  return [when, isNamed && boardName(scores, board), fruit].filter(Boolean).join(' · ');
}
