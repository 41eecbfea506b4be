import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type BoardView, nameOf } from '../../core/scores/boards';
import type { Ranked } from '../../core/scores/ranking';
import { searchIn } from '../../core/scores/search';
import { formatNumber } from '../../i18n/format';
import { formatScore } from '../../i18n/format-score';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { Button, LinkButton } from '../kit/buttons';
import { loadForTap } from '../kit/lazy';
import { listed } from './shown-board';

const SEARCH_FROM = 10;
const PAGE = 50;

interface BoardProps {
  readonly label: string;
  readonly view: BoardView;
  /** What to do when nobody is on it. */
  readonly empty: string;
}

function Rows({
  label,
  rows,
  view,
}: Omit<BoardProps, 'empty'> & { readonly rows: readonly Ranked[] }): VNode {
  const t = scoresText();
  const scores = arcadeOf(app).scores.value;
  const [change] = scores.history;
  const latest = change && 'player' in change && nameOf(scores, change.player);
  const { keeps } = listed(view);
  return (
    <table class="card score-board" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">
            <span class="spoken">{t.rank}</span>
          </th>
          <th scope="col">{t.player}</th>
          <th scope="col">{keeps === 'fastest' ? t.time : t.points}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, name, score }) => (
          <tr key={name} class={name === latest ? 'latest' : undefined}>
            <td>
              <span class="score-rank" data-rank={rank}>
                {rank}
              </span>
            </td>
            <th scope="row">
              <button type="button" onClick={() => withForms((forms) => forms.showPlayer(name, view))}>
                {name}
              </button>
            </th>
            <td class="score-points">{formatScore(score, keeps)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Board({ label, view, empty }: BoardProps): VNode {
  const t = scoresText();
  const { rows } = listed(view);
  const query = useSignal('');
  const most = useSignal(PAGE);
  const found = useMemo(() => searchIn(rows), [rows])(query.value);
  if (rows.length === 0) return <p class="card empty-board">{empty}</p>;

  const search = (text: string): void => {
    query.value = text;
    most.value = PAGE;
  };
  return (
    <>
      {(rows.length > SEARCH_FROM || query.value) && (
        <input
          type="search"
          class="board-search"
          aria-label={t.search}
          placeholder={t.search}
          value={query.value}
          onInput={(event) => search(event.currentTarget.value)}
        />
      )}
      <p role="status" class={found.length > 0 ? 'spoken' : 'card empty-board'}>
        {query.value && (found.length > 0 ? t.players(found.length, formatNumber(found.length)) : t.notFound)}
      </p>
      {found.length > 0 && <Rows label={label} rows={found.slice(0, most.value)} view={view} />}
      <div class="row board-foot">
        {found.length > most.value && (
          <Button class="button grow" label={t.more} onClick={() => (most.value += PAGE)} />
        )}
        <LinkButton label={t.share} onClick={() => share(view)} />
        <LinkButton label={t.exportCsv} onClick={() => withForms((forms) => forms.exportBoard(view))} />
      </div>
    </>
  );
}

async function share(view: BoardView): Promise<void> {
  await (await loadForTap(import('./share-board'))).shareBoard(view);
}

/** The forms load when one is first needed. */
export async function withForms(use: (forms: typeof import('./forms')) => unknown): Promise<void> {
  await use(await loadForTap(import('./forms')));
}
