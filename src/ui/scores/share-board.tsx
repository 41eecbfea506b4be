import { Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { DEFAULT_COLOUR } from '../../core/association/association';
import { badgeFor } from '../../core/league/badges';
import type { BoardView } from '../../core/scores/boards';
import { MAIN } from '../../core/scores/scores';
import { formatDay } from '../../i18n/dates';
import { ordinal } from '../../i18n/figures';
import { formatScore } from '../../i18n/format-score';
import { scoreBoardsText } from '../../i18n/score-boards';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { associationOf } from '../../state/league/association';
import { openSheet } from '../kit/overlays';
import { printPage, removePoster } from '../kit/print-page';
import { RowButton } from '../kit/row-button';
import type { Closable } from '../kit/sheet';
import type { Picture } from '../picture/picture';
import { PictureSheet } from '../picture/picture-sheet';
import { paintRanking } from '../picture/ranking';
import { TvLink } from '../tv/tv-link';
import { periodName, viewTitle } from './board-names';
import { type Notice, PrintedBoard } from './printed-board';
import { listed } from './shown-board';

const IN_PICTURE = 20;
const IN_CAPTION = 3;
/** A board is a plain list, so it runs on to more pages sooner than a league. */
const SMALLEST_PRINT_PT = 9;

function noticeOf(view: BoardView): Notice {
  const t = scoreBoardsText();
  const { scores, today } = arcadeOf(app);
  const { rows, keeps } = listed(view);
  const period = periodName(view.period);
  return {
    owner: associationOf(app).current.value?.name || scoresText().title,
    title: viewTitle(scores.value, view),
    subtitle: view.board === MAIN ? period : `${t.keeps[keeps]} · ${period}`,
    heading: keeps === 'fastest' ? scoresText().time : scoresText().points,
    dated: t.asOf(formatDay(today.value, 'full')),
    rows,
    format: (score) => formatScore(score, keeps),
  };
}

function pictureOf({ owner, title, subtitle, heading, dated, rows, format }: Notice): Picture {
  const podium = rows
    .slice(0, IN_CAPTION)
    .map(({ rank, name, score }) => `${ordinal(rank)} ${name}: ${format(score)}`);
  const left = rows.length - IN_PICTURE;
  const ranking = {
    headings: [heading],
    rows: rows.slice(0, IN_PICTURE).map(({ rank, name, score }) => ({
      position: rank,
      name,
      figures: [format(score)],
      standsOut: rank === 1,
    })),
    notes: [left > 0 ? `${scoreBoardsText().andMore(String(left))} · ${dated}` : dated],
  };
  const association = associationOf(app).current.value;
  return {
    name: `${title} ${subtitle}`,
    caption: [`*${title}* · ${subtitle}`, ...podium].join('\n'),
    owner: {
      name: owner,
      badge: badgeFor(association?.name || 'Salão', { colour: DEFAULT_COLOUR, ...association }),
    },
    subtitle,
    title,
    paint: (brush, box) => paintRanking(brush, box, ranking),
  };
}

function ShareSheet({ notice, close }: Closable & { readonly notice: Notice }): VNode {
  const t = scoreBoardsText();
  const picture = useMemo(() => pictureOf(notice), [notice]);
  // Phones go on printing after print() returns, so the page stays ready until the sheet closes.
  useEffect(() => removePoster, []);
  return (
    <PictureSheet title={t.shareTitle} picture={picture} close={close}>
      <div class="card list">
        <RowButton
          icon={Printer}
          label={t.print}
          onClick={() => printPage(<PrintedBoard {...notice} />, SMALLEST_PRINT_PT)}
        />
        <TvLink />
      </div>
    </PictureSheet>
  );
}

export async function shareBoard(view: BoardView): Promise<void> {
  await associationOf(app).loaded;
  const notice = noticeOf(view);
  openSheet((close) => <ShareSheet notice={notice} close={close} />);
}
