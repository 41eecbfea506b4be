import { clubNames, involves, type League, type Match } from '../../../../core/league/league';
import { isSameWhen, type When } from '../../../../core/league/round-dates';
import { matchNote, scoreOf } from '../../widgets/match-note';
import type { BulletinRound } from '../bulletin';
import {
  type Band,
  type Brush,
  COLOURS,
  card,
  fill,
  fillShape,
  INNER_WIDTH,
  MARGIN,
  WIDTH,
  write,
} from './brush';

const ROW = 64;
const NOTE = 28;
const MIDDLE = WIDTH / 2;
const SCORE_WIDTH = 116;
const NAME_OFFSET = SCORE_WIDTH / 2 + 22;

function matchRow(league: League, match: Match, when: When): Band {
  const nameOf = clubNames(league);
  const note = matchNote({ ...match, ground: null }, !match.score && !isSameWhen(match, when));
  const height = ROW + (note ? NOTE : 0);
  const [home = 0, away = 0] = match.score ?? [];
  const name = { size: 30, room: INNER_WIDTH / 2 - NAME_OFFSET - 20 };
  const paint = (brush: Brush): void => {
    if (league.ourClub !== null && involves(match, league.ourClub))
      fill(brush, COLOURS.tint, MARGIN, 0, INNER_WIDTH, height);
    const y = ROW / 2;
    write(brush, nameOf(match.home), MIDDLE - NAME_OFFSET, y, { ...name, bold: home > away, align: 'right' });
    write(brush, nameOf(match.away), MIDDLE + NAME_OFFSET, y, { ...name, bold: away > home });
    fillShape(brush, match.score ? COLOURS.blue : COLOURS.muted, () =>
      brush.roundRect(MIDDLE - SCORE_WIDTH / 2, y - 22, SCORE_WIDTH, 44, 12),
    );
    write(brush, scoreOf(match), MIDDLE, y, { size: 30, bold: true, colour: COLOURS.card, align: 'center' });
    write(brush, note, MIDDLE, ROW + 8, { size: 22, colour: COLOURS.muted, align: 'center' });
  };
  return { height, paint };
}

export function roundCard(league: League, { matches, when }: BulletinRound): Band {
  return card(matches.map((match) => matchRow(league, match, when)));
}
