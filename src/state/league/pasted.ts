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
  /** Takes these matches in place of a line that was skipped. */
  mend(line: Skipped, matches: readonly ListedMatch[]): void;
}

export function createMendedSection(first: Section): MendedSection {
  const section = signal(first);
  const mends = signal<readonly (readonly [Skipped, readonly ListedMatch[]])[]>([]);
  const isMended = (skipped: Skipped): boolean =>
    mends.value.some(([{ line, text }]) => line === skipped.line && text === skipped.text);
  const source = computed((): Import => {
    const { results, table, pointsPerWin } = section.value;
    const added = mends.value.flatMap(([{ line, round = null }, matches]) =>
      matches.map((match) => ({ ...match, line, round: match.round ?? round })),
    );
    const official = table ? ({ kind: 'table', table, pointsPerWin } as const) : undefined;
    if (official && !results && added.length === 0) return official;
    const matches = [...(results?.matches ?? []), ...added].sort((a, b) => a.line - b.line);
    return {
      kind: 'results',
      results: { title: table?.title ?? null, resting: [], ...results, matches },
      official,
    };
  });
  return {
    section,
    source,
    skipped: computed(() => section.value.skipped.filter((line) => !isMended(line))),
    mend(line, matches) {
      mends.value = [...mends.value, [line, matches]];
    },
  };
}
