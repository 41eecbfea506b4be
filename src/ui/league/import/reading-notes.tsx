import type { VNode } from 'preact';
import type { Note } from '../../../formats/results/reading';
import { formatList } from '../../../i18n/format-list';
import { importText } from '../../../i18n/import';
import { readingText } from '../../../i18n/reading';

const MOST_NAMED = 12;

function subjectsOf(note: Note): readonly string[] {
  if ('lines' in note) return note.lines.map(String);
  if ('parts' in note)
    return note.parts.map(({ line, text }) => `${text} (${importText().line(line).toLowerCase()})`);
  if ('clubs' in note) return note.clubs;
  return 'sheets' in note ? note.sheets : [];
}

function classOf(note: Note): string {
  if (note.code === 'text-dropped') return 'notice';
  return subjectsOf(note).length > 0 || note.code === 'scores-not-found' ? 'notice warning' : 'muted';
}

/** What a reader assumed or left aside. */
export function ReadingNotes({ notes }: { readonly notes: readonly Note[] }): VNode {
  return (
    <>
      {notes.map((note, index) => {
        const subjects = subjectsOf(note);
        const named =
          subjects.length > MOST_NAMED
            ? `${subjects.slice(0, MOST_NAMED).join(', ')}…`
            : `${formatList(subjects)}.`;
        return (
          <p key={index} class={classOf(note)}>
            {readingText().note[note.code]}
            {subjects.length > 0 && `: ${named}`}
          </p>
        );
      })}
    </>
  );
}
