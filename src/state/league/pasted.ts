import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { League } from '../../core/league/league';
import type { ListedMatch } from '../../core/league/listing';
import type { Import } from '../../core/league/reconcile/source';
import { likelySection } from '../../core/league/sections';
import type { Section, Skipped } from '../../formats/results/reading';

/** Every name by which a reader may find the league's clubs. */
export function spellingsOf({ clubs }: League): string[] {
  return clubs.flatMap(({ name, aliases }) => [name, ...aliases]);
}

/** The section for the first of these leagues whose clubs are there; null if only the user can tell. */
export function sectionFor(sections: readonly Section[], leagues: readonly League[]): number | null {
  const choices = leagues.map((league) => likelySection(sections, spellingsOf(league), league.name));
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
