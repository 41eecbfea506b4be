import type { VNode } from 'preact';
import type { Table, TableView } from '../../../core/league/table';
import { notesText } from '../../../i18n/notes';
import { app } from '../../../state/app';
import { followedClub } from '../../../state/league/following';
import { LinkButton } from '../../kit/buttons';
import { loadForTap } from '../../kit/lazy';
import type { OpenProps } from '../widgets/changes';
import { neighboursIn, tieSentence } from './tie-sentence';

interface TieNoteProps extends OpenProps {
  readonly table: Table;
  readonly tableView?: TableView;
}

/** One sentence under the table, about our club if it is in a tie; the rest are a tap away. */
export function TieNote({ open, table, tableView }: TieNoteProps): VNode {
  const ourClub = followedClub(app, open);
  const pairs = table.ties.flatMap(neighboursIn);
  const shown =
    pairs.find(({ above, below }) => above.club === ourClub || below.club === ourClub) ??
    pairs.find(({ verdict }) => verdict.by !== 'file-order');
  const explain = async (): Promise<void> =>
    (await loadForTap(import('./ties-sheet'))).openTies(open, tableView);
  return (
    <>
      {shown && <p class="muted">{tieSentence(shown)}</p>}
      <LinkButton label={notesText().seeTies(table.ties.length)} onClick={explain} />
    </>
  );
}
