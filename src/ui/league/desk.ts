import type { League } from '../../core/league/league';
import { memoized } from '../../core/memoized';
import { leagueText } from '../../i18n/league';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { createEditor, type Editor } from '../../state/league/editor';
import { notify } from '../kit/overlays';
import { shelf } from './models';

/** A kept league's editor, with the words that follow each change. */
export interface Desk extends Editor {
  readonly key: string;
  /** The league as it is now. A sheet reads this, since it outlives the view that opened it. */
  league(): League;
  /** Says that a change was stored, and offers to undo it. */
  done(message: string): void;
  /** A change, followed by `done` if it was stored. */
  commit(edit: (league: League) => League, message: string): Promise<boolean>;
  undoAloud(): Promise<void>;
}

export interface DeskProps {
  readonly desk: Desk;
}

function createDesk(key: string): Desk {
  const document = shelf.document(key);
  const editor = createEditor(document, app, key);
  const undoAloud = async (): Promise<void> => {
    const outcome = await editor.undo();
    if (outcome !== 'failed')
      notify(outcome === 'undone' ? leagueText().undone : leagueText().changedElsewhere);
  };
  const done = (message: string): void => notify(message, { label: shellText().undo, run: undoAloud });
  return {
    ...editor,
    key,
    league() {
      const kept = document.data.value;
      if (!kept) throw new Error('The league is no longer stored.');
      return kept.league;
    },
    done,
    async commit(edit, message) {
      const stored = await editor.change(edit);
      if (stored) done(message);
      return stored;
    },
    undoAloud,
  };
}

/** The same one each time, since it holds the steps to undo. */
export const deskFor = memoized(createDesk);
