import { useSignal } from '@preact/signals';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ListedMatch } from '../../../core/league/listing';
import { clubsOf } from '../../../core/league/reconcile/sections';
import type { Source } from '../../../formats/recognise';
import type { Section, SheetColumn, Skipped } from '../../../formats/results/reading';
import { readingText } from '../../../i18n/reading';
import { app } from '../../../state/app';
import { type ImportOrigin, leaguesInQuestion } from '../../../state/league/import/import-session';
import { createMendedSection, joinedForCup, sectionFor } from '../../../state/league/import/pasted';
import { ErrorText, Select } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { ImportSheet } from './import-sheet';
import { MatchesRead } from './matches-read';
import { MendSheet } from './mend-sheet';
import { readAnything } from './read-anything';
import { ReadingNotes } from './reading-notes';
import { type Roles, SheetColumns } from './sheet-columns';

interface ReadSections {
  readonly source: Source;
  readonly sections: readonly Section[];
  readonly columns?: readonly SheetColumn[];
  readonly origin: ImportOrigin;
  readonly onAllTaken?: () => void;
}

const CLUBS_NAMED = 4;

/** Each section's headings, without those that all of them have. */
function sectionNames(sections: readonly Section[]): string[] {
  const isShared = (heading: string): boolean =>
    sections.length > 1 && sections.every(({ headings }) => headings.includes(heading));
  return sections.map(
    ({ headings }, index) =>
      headings.filter((heading) => !isShared(heading)).join(' · ') || readingText().sections.part(index + 1),
  );
}

function contentsOf(section: Section): string {
  const t = readingText().sections;
  const clubs = clubsOf(section);
  const named = clubs.slice(0, CLUBS_NAMED).join(', ') + (clubs.length > CLUBS_NAMED ? '…' : '');
  return `${t.holds(section.results?.matches.length ?? 0, section.table !== null)}: ${named}`;
}

interface ChooserProps extends Closable {
  readonly sections: readonly Section[];
  readonly onChoose: (index: number) => void;
}

function Chooser({ sections, onChoose, close }: ChooserProps): VNode {
  const t = readingText().sections;
  const names = sectionNames(sections);
  return (
    <Sheet title={t.title} close={close}>
      <p>{sections.length > 1 ? t.several : t.maybeOther}</p>
      <div class="card list">
        {sections.map((section, index) => (
          <button key={index} type="button" onClick={() => onChoose(index)}>
            <span class="grow">
              <strong>{names[index]}</strong> <small>{contentsOf(section)}</small>
            </span>
            <ChevronRight size={20} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}

interface SectionSheetProps extends ReadSections, Closable {
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

/** The preview of one section, read again each time the user names a column. */
function SectionSheet({ source, sections, columns, index, onChoose, ...sheet }: SectionSheetProps): VNode {
  const t = readingText();
  const first = sections[index] as Section;
  const mended = useMemo(() => createMendedSection(first), []);
  const section = mended.section.value;
  const roles = useSignal<Roles>(columns?.map(({ role }) => role) ?? []);
  const isUnreadable = useSignal(false);
  const name = async (chosen: Roles): Promise<void> => {
    roles.value = chosen;
    const found = await readAnything(source, { columns: chosen });
    if (roles.peek() !== chosen || !found) return;
    const all = (found.ok && 'sections' in found.value && found.value.sections) || [];
    const read = joinedForCup(all, leaguesInQuestion(app, sheet.origin));
    const same = read.find(({ headings }) => headings.join() === first.headings.join()) ?? read[0];
    isUnreadable.value = !same;
    if (same) mended.section.value = same;
  };
  const mend = (wrong: Skipped | ListedMatch, text: string): void =>
    openSheet((close) => (
      <MendSheet
        text={text}
        clubs={clubsOf(section)}
        onMended={(matches) => mended.mend(wrong, matches)}
        close={close}
      />
    ));
  const isInDoubt = first.notes.some(({ code }) => code === 'columns-guessed' || code === 'scores-not-found');

  const part = sections.length > 1 && (
    <Select
      label={t.sections.label(sections.length)}
      value={index}
      options={sectionNames(sections).map((label, at) => [at, label] as const)}
      onChange={onChoose}
    />
  );

  return (
    <ImportSheet
      {...sheet}
      part={part}
      mending={section.results && <MatchesRead matches={mended.matches.value} onMend={mend} />}
      source={mended.source}
      skipped={mended.skipped.value}
      onMend={(line) => mend(line, line.text)}
    >
      <ReadingNotes notes={section.notes} />
      {columns && section.results && (
        <details open={isInDoubt}>
          <summary>{t.columns.check}</summary>
          <SheetColumns columns={columns} roles={roles.value} onChange={name} />
          <ErrorText text={isUnreadable.value && t.columns.incomplete} />
        </details>
      )}
    </ImportSheet>
  );
}

/** Text, a page or a spreadsheet: first which part of it is the league, unless that is plain, then that part's preview. */
export function previewSections(read: ReadSections): void {
  const leagues = leaguesInQuestion(app, read.origin);
  const sections = joinedForCup(read.sections, leagues);
  previewSection({ ...read, sections }, sectionFor(sections, leagues));
}

function previewSection(read: ReadSections, index: number | null): void {
  openSheet((close) => {
    const choose = (chosen: number): void => {
      close();
      previewSection(read, chosen);
    };
    return index === null ? (
      <Chooser sections={read.sections} onChoose={choose} close={close} />
    ) : (
      <SectionSheet {...read} index={index} onChoose={choose} close={close} />
    );
  });
}
