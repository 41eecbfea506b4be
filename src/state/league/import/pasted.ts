import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { League } from '../../../core/league/league';
import type { ListedMatch } from '../../../core/league/listing';
import { likelySection } from '../../../core/league/reconcile/sections';
import type { Import } from '../../../core/league/reconcile/source';
import type { Section, Skipped } from '../../../formats/results/reading';

/** Every name by which a reader may find the league's clubs. */
export function spellingsOf({ clubs }: League): string[] {
  return clubs.flatMap(({ name, aliases }) => [name, ...aliases]);
}

/** A heading that names a cup is no sign of another competition to a cup, whatever it is called. */
function nameForHeadings({ name, cup }: League): string {
  return cup ? `${name} cup` : name;
}

/** A cup's groups are one competition, so the sections that have its clubs become one, which comes first. */
export function joinedForCup(sections: readonly Section[], leagues: readonly League[]): readonly Section[] {
  const isOf = (league: League, section: Section): boolean => {
    const { isKnown, isSure } = likelySection([section], spellingsOf(league), nameForHeadings(league));
    return isKnown && isSure && section.results !== null;
  };
  const league = leagues.find((other) => sections.some((section) => isOf(other, section)));
  const own = league?.cup ? sections.filter((section) => isOf(league, section)) : [];
  const [first] = own;
  if (!first) return sections;
  const matches = own.flatMap(({ results }) => results?.matches ?? []).sort((a, b) => a.line - b.line);
  // A round that is no number, such as "Final", is no loss to a cup.
  const notes = own.flatMap((section) => section.notes).filter(({ code }) => code !== 'round-dropped');
  const joined: Section = {
    ...first,
    headings: first.headings.filter((heading) => own.every(({ headings }) => headings.includes(heading))),
    results: { title: null, resting: [], matches },
    table: null,
    skipped: [...new Set(own.flatMap(({ skipped }) => skipped))],
    notes: notes.filter(
      (note, at) =>
        'parts' in note || 'lines' in note || notes.findIndex(({ code }) => code === note.code) === at,
    ),
  };
  return [joined, ...sections.filter((section) => !own.includes(section))];
}

/** The section for the first of these leagues whose clubs are there; null if only the user can tell. */
export function sectionFor(sections: readonly Section[], leagues: readonly League[]): number | null {
  const choices = leagues.map((league) =>
    likelySection(sections, spellingsOf(league), nameForHeadings(league)),
  );
  const known = choices.filter(({ isKnown }) => isKnown);
  const { index, isSure } = known.find((choice) => choice.isSure) ?? known[0] ?? likelySection(sections, []);
  return isSure ? index : null;
}

/** One section of what was read, with the lines that the user has mended. */
export interface MendedSection {
  readonly section: Signal<Section>;
  readonly source: ReadonlySignal<Import>;
  readonly skipped: ReadonlySignal<readonly Skipped[]>;
  /** The matches as they now stand, in the order of their lines. */
  readonly matches: ReadonlySignal<readonly ListedMatch[]>;
  /** Takes these matches in place of a line that was skipped, or of a match that was misread. */
  mend(wrong: Skipped | ListedMatch, matches: readonly ListedMatch[]): void;
}

/** What the user wrote keeps the place, and any detail that it does not give, of what it replaces. */
function inPlaceOf(wrong: Partial<ListedMatch> & Pick<ListedMatch, 'line'>, match: ListedMatch): ListedMatch {
  return {
    ...match,
    line: wrong.line,
    stage: match.stage ?? wrong.stage,
    leg: match.leg ?? wrong.leg,
    round: match.round ?? wrong.round ?? null,
    date: match.date ?? wrong.date ?? null,
    time: match.time ?? wrong.time ?? null,
    ground: match.ground ?? wrong.ground ?? null,
  };
}

export function createMendedSection(first: Section): MendedSection {
  const section = signal(first);
  const mends = signal<ReadonlyMap<Skipped | ListedMatch, readonly ListedMatch[]>>(new Map());
  const mendedLines = computed(() => [...mends.value.keys()].filter((wrong) => 'reason' in wrong));
  const isMended = (skipped: Skipped): boolean =>
    mendedLines.value.some(({ line, text }) => line === skipped.line && text === skipped.text);
  const latest = (read: Skipped | ListedMatch): ListedMatch[] =>
    mends.value.get(read)?.flatMap(latest) ?? ('reason' in read ? [] : [read]);
  const matches = computed(() =>
    [...(section.value.results?.matches ?? []), ...mendedLines.value]
      .flatMap(latest)
      .sort((a, b) => a.line - b.line),
  );
  const source = computed((): Import => {
    const { results, table, pointsPerWin } = section.value;
    const official = table ? ({ kind: 'table', table, pointsPerWin } as const) : undefined;
    if (official && matches.value.length === 0) return official;
    return {
      kind: 'results',
      results: { title: table?.title ?? null, resting: [], ...results, matches: matches.value },
      official,
    };
  });
  return {
    section,
    source,
    matches,
    skipped: computed(() => section.value.skipped.filter((line) => !isMended(line))),
    mend(wrong, written) {
      mends.value = new Map(mends.value).set(
        wrong,
        written.map((match) => inPlaceOf(wrong, match)),
      );
    },
  };
}
