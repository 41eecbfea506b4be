import { readText } from '../../../src/formats/results/read';
import { joinedForCup, sectionFor, spellingsOf } from '../../../src/state/league/import/pasted';
import { imported } from './build';

/** What pasting this text into the league gives, as the preview comes or with `choice` on every difference. */
export async function pasted(league, text, decisions) {
  const { value, problem } = await readText(text, { today: '2026-12-13', knownClubs: spellingsOf(league) });
  if (problem) throw new Error(`${problem.code}: ${text}`);
  const sections = joinedForCup(value.sections, [league]);
  const { results, skipped, notes } = sections[sectionFor(sections, [league])];
  const reconciled = imported({ kind: 'results', results }, league, decisions);
  const { refusals, leftOut } = reconciled.list;
  const warnings = [
    ...[...skipped, ...refusals, ...leftOut].map(({ reason }) => reason),
    ...notes.flatMap(({ code }) => (code === 'text-dropped' ? code : [])),
  ];
  return { ...reconciled, warnings };
}
