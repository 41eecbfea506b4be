import type { Day } from '../../../core/days';
import { likelySection } from '../../../core/league/reconcile/sections';
import { fail, ok, type Result } from '../../../core/result';
import { type Findings, listMatches, shortened, withinLimits } from '../found-matches';
import type { Note, ReadContext, Reading, ReadProblem, Section, Skipped } from '../reading';
import { listTable } from '../standings/list-table';
import { isSectionHeading, sectionParts } from './headings';
import { inParts, type Part } from './parts';
import { inSeasons } from './seasons';

const USUAL_POINTS_PER_WIN = 3;

function inOrder(skipped: readonly Skipped[]): Skipped[] {
  return [...skipped].sort((a, b) => a.line - b.line);
}

/** The source's title, with the headings that it lacks. One that names the competition is a better title. */
function titleOf(headings: readonly string[], title: string): string | null {
  const named = headings.filter((heading) => !/^\d{4}\b|^(?:[ée]poca|temporada|season) /i.test(heading));
  if (named.every((name) => title.includes(name))) return shortened(title);
  const isKept =
    !isSectionHeading(title) && !named.some((name) => sectionParts(name)[0]?.level === 'competition');
  return shortened([isKept && title, ...named].filter(Boolean).join(' · '));
}

/** The part's sections, or the lines that came to nothing. */
function sectionsOf({ headings, found }: Part, today: Day): { sections: Section[]; skipped: Skipped[] } {
  const title = titleOf(headings, found.title ?? '');
  const matches = listMatches({ ...found, title }, today, [...headings, found.title].join(' '));
  const [table] = found.tables.map((rows) => listTable(rows, title, found.headings));
  const skipped = inOrder([
    ...(matches.ok ? matches.value.skipped : matches.problem.skipped),
    ...(table?.skipped ?? []),
  ]);
  if (!matches.ok && !table?.table) return { sections: [], skipped };

  const notes: Note[] = [...(matches.ok ? matches.value.notes : [])];
  notes.push(...(table?.notes ?? []).filter(({ code }) => !notes.some((note) => note.code === code)));
  const results = matches.ok ? matches.value.results : null;
  const section = {
    headings,
    results,
    table: table?.table ?? null,
    pointsPerWin: table?.pointsPerWin ?? USUAL_POINTS_PER_WIN,
    skipped,
    notes,
  };
  const seasons = results && !section.table ? inSeasons(results.matches) : [];
  const sections = seasons.map(({ label, matches }) => ({
    ...section,
    headings: [...headings, label],
    results: results && { ...results, matches },
  }));
  return { sections: sections.length > 0 ? sections : [section], skipped };
}

/** The reading of a source made of these parts, with its likeliest section on top. */
export function listParts(
  parts: readonly Part[],
  whole: Findings,
  context: ReadContext,
): Result<Reading, ReadProblem> {
  const listed = parts.map((part) => sectionsOf(part, context.today));
  const lost = listed.flatMap(({ sections, skipped }) => (sections.length === 0 ? skipped : []));
  const sections = listed
    .flatMap((part) => part.sections)
    .map((section) => ({ ...section, skipped: inOrder([...new Set([...section.skipped, ...lost])]) }));
  const problem = sections.map(withinLimits).find(Boolean);
  if (problem) return fail(problem);

  const chosen = sections[likelySection(sections, context.knownClubs, context.leagueName).index];
  const { columns } = whole;
  if (!chosen)
    return fail({
      code: 'nothing-found',
      skipped: inOrder([...new Set([...whole.skipped, ...lost])]),
      ...(columns && { columns }),
    });
  const { results, table, pointsPerWin, skipped, notes } = chosen;
  const common = { skipped, notes, sections, ...(columns && { columns }) };
  // A table beside nothing but fixtures is, above all, a table.
  if (table && !results?.matches.some(({ score }) => score))
    return ok({ kind: 'table', table, pointsPerWin, ...common });
  return results ? ok({ kind: 'results', results, ...common }) : fail({ code: 'empty' });
}

export function listSections(findings: Findings, context: ReadContext): Result<Reading, ReadProblem> {
  return listParts(inParts(findings), findings, context);
}
