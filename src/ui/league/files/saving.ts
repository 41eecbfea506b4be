import { hasUnknownFigures } from '../../../core/league/league';
import { reachedRound } from '../../../core/league/rounds';
import { fileName } from '../../../formats/export/file-name';
import { makeLeagueFile } from '../../../formats/league-file';
import { writeLog } from '../../../formats/log/write';
import { language } from '../../../i18n/catalogue';
import { filesText } from '../../../i18n/files';
import type { OutgoingFile } from '../../../state/environment';
import type { BinaryFile } from '../../../state/league/in-place';
import { confirm } from '../../kit/confirm';
import { notify } from '../../kit/overlays';
import { saveFile } from '../../kit/save-file';
import { shelf } from '../models';
import { roundHeld } from '../progress';
import type { LeagueView } from '../view';
import { inPlaceFor } from './in-place';
import { tableBytes } from './table-bytes';

const BINARY = 'application/octet-stream';

function download({ league }: LeagueView, file: OutgoingFile, remark = ''): Promise<boolean> {
  return saveFile(
    file,
    (name) => `${filesText().downloaded(name, roundHeld(reachedRound(league)))} ${remark}`,
  );
}

/** The league file and the log each hold the whole season, so after either it no longer lives on this device alone. */
async function markSaved({ access, key, league }: LeagueView): Promise<void> {
  if (access === 'own') await shelf.markSaved(key, league);
}

export async function downloadTable(view: LeagueView, layout: 'own' | 'standard'): Promise<void> {
  const content = await tableBytes(
    view,
    layout === 'own' ? view.league : { ...view.league, tableSource: null },
  );
  if (content) await download(view, { name: 'tabela.dat', type: BINARY, content });
}

export async function downloadLeague(view: LeagueView): Promise<void> {
  const name = fileName(`${view.league.name} ${view.league.season}`, 'liga');
  if (await download(view, { name, type: BINARY, content: makeLeagueFile(view.league) }))
    await markSaved(view);
}

export async function downloadLog(view: LeagueView): Promise<void> {
  const file = {
    name: 'resultados.txt',
    type: 'text/plain;charset=utf-8',
    content: writeLog(view.league, language()),
  };
  if (await download(view, file)) await markSaved(view);
}

export async function downloadCsv(view: LeagueView, what: 'table' | 'results'): Promise<void> {
  const t = filesText();
  const { league } = view;
  const { tableCsv, resultsCsv } = await import('../../../formats/results/export');
  const content = (what === 'table' ? tableCsv : resultsCsv)(league, language(), navigator.language);
  const name = fileName(`${league.name} ${what === 'table' ? t.tableName : t.resultsName}`, 'csv');
  const remark = what === 'table' && hasUnknownFigures(league) ? t.blankUnknowns : '';
  await download(view, { name, type: 'text/csv;charset=utf-8', content }, remark);
}

export async function replaceInPlace(view: LeagueView, kind: BinaryFile): Promise<void> {
  const t = filesText();
  const link = inPlaceFor(view.key)[kind];
  const name = link.name.value ?? '';
  const bytes = kind === 'table' ? await tableBytes(view) : makeLeagueFile(view.league);
  if (!bytes) return;
  let outcome = await link.replace(bytes);
  if (outcome === 'changed-outside') {
    if (
      !(await confirm({
        title: t.replace(name),
        text: t.changedOutside(name),
        yes: t.replace(name),
        danger: true,
      }))
    )
      return;
    outcome = await link.replace(bytes, true);
  }
  notify(outcome === 'replaced' ? t.replaced(name, roundHeld(reachedRound(view.league))) : t.refused(name));
  if (outcome === 'replaced' && kind === 'league') await markSaved(view);
}
