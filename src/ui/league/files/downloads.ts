import { hasUnknownFigures } from '../../../core/league/opening';
import { fileName } from '../../../formats/export/file-name';
import { makeTeamsFile } from '../../../formats/league/file';
import { writeLog } from '../../../formats/log/write';
import { language } from '../../../i18n/catalogue';
import { filesText } from '../../../i18n/files';
import { app } from '../../../state/app';
import type { OutgoingFile } from '../../../state/environment';
import type { BinaryFile } from '../../../state/league/disk-file';
import { markSaved } from '../../../state/league/keeping';
import { type OpenLeague, type OwnLeague, openLeague } from '../../../state/league/open-league';
import { linkPayload } from '../../../state/league/share/addresses';
import { confirm } from '../../kit/confirm';
import { loadForTap, sayIfLate } from '../../kit/lazy';
import { notify } from '../../kit/overlays';
import { saveFile } from '../../kit/save-file';
import { leagueHref } from '../../routes';
import { loadCupCode } from '../widgets/cup-code';
import { howFar } from '../widgets/progress';
import { tableBytes } from './table-bytes';

const BINARY = 'application/octet-stream';

function download({ league, own }: OpenLeague, file: OutgoingFile, remark = ''): Promise<boolean> {
  own?.noteDownload();
  const link = (): string => app.site.address + leagueHref(undefined, linkPayload(league));
  return saveFile(file, (name) => `${filesText().downloaded(name, howFar(league))} ${remark}`, link);
}

/** The league file and the log each hold the whole season, so after either it no longer lives on this device alone. */
async function downloadWhole(open: OpenLeague, file: OutgoingFile): Promise<void> {
  const { league, own } = open;
  if ((await download(open, file)) && own) await markSaved(app, own.key, league);
}

export async function downloadTable(open: OpenLeague, layout: 'own' | 'standard'): Promise<void> {
  const { league, own } = open;
  const content = await tableBytes(layout === 'own' ? league : { ...league, tableSource: null }, own);
  if (content) await download(open, { name: 'tabela.dat', type: BINARY, content });
}

function leagueBytes({ league, association }: OpenLeague): Uint8Array<ArrayBuffer> {
  return makeTeamsFile({ association, leagues: [league] });
}

export function downloadLeague(open: OpenLeague): Promise<void> {
  const name = fileName(`${open.league.name} ${open.league.season}`, 'liga');
  return downloadWhole(open, { name, type: BINARY, content: leagueBytes(open) });
}

export function downloadLog(open: OpenLeague): Promise<void> {
  const content = writeLog(open.league, language());
  return downloadWhole(open, { name: 'resultados.txt', type: 'text/plain;charset=utf-8', content });
}

export async function downloadCsv(open: OpenLeague, what: 'table' | 'results'): Promise<void> {
  const { league } = open;
  const t = filesText();
  const { tableCsv, resultsCsv } = await loadForTap(import('../../../formats/results/export'));
  const cup = league.cup && (await sayIfLate(loadCupCode()));
  const content = cup
    ? resultsCsv(cup.withCupFixtures(league), language(), navigator.language, (round) =>
        cup.cupRoundName(league, round),
      )
    : (what === 'table' ? tableCsv : resultsCsv)(league, language(), navigator.language);
  const name = fileName(`${league.name} ${what === 'table' ? t.tableName : t.resultsName}`, 'csv');
  const remark = what === 'table' && hasUnknownFigures(league) ? t.blankUnknowns : '';
  await download(open, { name, type: 'text/csv;charset=utf-8', content }, remark);
}

export async function replaceInPlace(own: OwnLeague, kind: BinaryFile): Promise<void> {
  const t = filesText();
  const { league } = own;
  const file = own.files[kind];
  const name = file.name.value ?? '';
  const bytes = kind === 'table' ? await tableBytes(league, own) : leagueBytes(openLeague(app, own.key));
  if (!bytes) return;
  own.noteDownload();
  let outcome = await file.replace(bytes);
  if (outcome === 'changed-outside') {
    const question = {
      title: t.replace(name),
      text: t.changedOutside(name),
      yes: t.replace(name),
      danger: true,
    };
    if (!(await confirm(question))) return;
    outcome = await file.replace(bytes, true);
  }
  notify(outcome === 'replaced' ? t.replaced(name, howFar(league)) : t.refused(name));
  if (outcome === 'replaced' && kind === 'league') await markSaved(app, own.key, league);
}
