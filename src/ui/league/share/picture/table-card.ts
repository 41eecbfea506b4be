import { zoneOf } from '../../../../core/league/league';
import { hasBegun, type Standing } from '../../../../core/league/table';
import { formatFigure } from '../../../../i18n/format';
import { leagueText } from '../../../../i18n/league';
import { type Bulletin, markedName } from '../bulletin';
import { type Band, type Brush, COLOURS, card, fill, fillShape, INNER_WIDTH, MARGIN, write } from './brush';

const HEAD = 56;
const ROW = 60;
const X = { position: 88, name: 130, points: 986 } as const;
const NAME_ROOM = 415;
const COLUMNS = [
  ['played', 610, 56],
  ['won', 672, 56],
  ['drawn', 734, 56],
  ['lost', 796, 56],
  ['goals', 885, 112],
] as const;

function paintHead(brush: Brush): void {
  const { short, club } = leagueText().table;
  const label = (text: string, x: number, align: CanvasTextAlign = 'center'): number =>
    write(brush, text.toUpperCase(), x, HEAD / 2, { size: 22, bold: true, colour: COLOURS.muted, align });
  label(short.position, X.position);
  label(club, X.name, 'left');
  for (const [key, x] of COLUMNS) label(short[key], x);
  label(short.points, X.points);
}

function paintArrow(brush: Brush, x: number, moved: number): void {
  const rise = Math.sign(moved) * 7;
  fillShape(brush, moved > 0 ? COLOURS.promoted : COLOURS.relegated, () => {
    brush.moveTo(x, ROW / 2 + rise);
    brush.lineTo(x + 16, ROW / 2 + rise);
    brush.lineTo(x + 8, ROW / 2 - rise);
  });
}

function paintRow(brush: Brush, { league, table, moves }: Bulletin, row: Standing): void {
  const isOurs = row.club === league.ourClub;
  const zone = hasBegun(table) && zoneOf(league, row.position);
  if (isOurs) fill(brush, COLOURS.tint, MARGIN, 0, INNER_WIDTH, ROW);
  if (zone) fill(brush, COLOURS[zone], MARGIN, 0, 10, ROW);

  const y = ROW / 2;
  const plain = { size: 31, bold: isOurs, colour: row.withdrawn ? COLOURS.muted : COLOURS.ink };
  const centred = { ...plain, align: 'center' } as const;
  write(brush, String(row.position), X.position, y, centred);
  const nameWidth = write(brush, markedName(league, row), X.name, y, { ...plain, room: NAME_ROOM });
  const moved = moves.get(row.club);
  if (moved && !row.withdrawn) paintArrow(brush, X.name + nameWidth + 12, moved);
  for (const [key, x, room] of COLUMNS) {
    const text =
      key === 'goals'
        ? `${formatFigure(row.goalsFor)}–${formatFigure(row.goalsAgainst)}`
        : formatFigure(row[key]);
    write(brush, text, x, y, { ...centred, size: 29, room });
  }
  write(brush, formatFigure(row.points), X.points, y, {
    ...centred,
    size: 34,
    bold: true,
    colour: COLOURS.blue,
    room: 80,
  });
}

export function tableCard(bulletin: Bulletin): Band {
  return card([
    { height: HEAD, paint: paintHead },
    ...bulletin.table.rows.map((row) => ({
      height: ROW,
      paint: (brush: Brush) => paintRow(brush, bulletin, row),
    })),
  ]);
}
