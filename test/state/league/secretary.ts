import { signal } from '@preact/signals';
import { writeLog } from '../../../src/formats/log/write';
import { recognise } from '../../../src/formats/recognise';
import { resultsCsv } from '../../../src/formats/results/export';
import { writeTableFile } from '../../../src/formats/table-file/write';
import { createImportSession, loadCupMerging } from '../../../src/state/league/import/import-session';
import { keepLeague } from '../../../src/state/league/keeping';
import { openLeague } from '../../../src/state/league/open-league';
import { makeLeagueFile, makeLink, parseLink } from '../../one-league';
import { createDevice } from '../device';

await loadCupMerging();

/** A new device that keeps this league as its own. */
export async function secretaryOf(league, device = createDevice()) {
  const app = device.openTab();
  const key = await keepLeague(app, league);
  const open = openLeague(app, key);
  return { device, app, key, open, own: open.own };
}

async function read(source) {
  const found = await recognise(source, { today: '2026-12-13', knownClubs: [] });
  if (!found.ok) return null;
  if (found.value.kind === 'league-file')
    return { kind: 'league-file', league: found.value.teams.leagues[0] };
  return found.value.kind === 'table-file' ? { kind: 'table', ...found.value.reading } : found.value;
}

/** Each way of sending a league, as it is read on arrival. */
export const SENT_AS = {
  file: (league) => read({ bytes: makeLeagueFile(league) }),
  link: async (league) => ({ kind: 'link', league: parseLink(makeLink(league)).value }),
  log: (league) => read({ text: writeLog(league, 'pt-PT') }),
  'log without its code': (league) =>
    read({ text: writeLog(league, 'en').replace(/(Identity.*;) \w+/, '$1') }),
  csv: (league) => read({ text: resultsCsv(league, 'en', 'en') }),
  table: (league) => read({ bytes: writeTableFile(league).value.bytes }),
};

export function opening({ app }, source, origin = {}) {
  return createImportSession(app, signal(source), origin, 'League');
}

/** Sends one secretary's league to another, who imports it as the preview comes and gives `answer` to any conflict. */
export async function send(from, to, way = 'file', answer) {
  const session = opening(to, await SENT_AS[way](from.own.league));
  const { review } = session;
  const conflicts = review.reconciled.value.differences.filter(({ verdict }) => verdict === 'conflict');
  if (answer) review.choose(conflicts, answer);
  return { conflicts: conflicts.length, imported: await session.submit() };
}
