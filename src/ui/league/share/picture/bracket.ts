import type { Badge } from '../../../../core/league/badges';
import { paintBadge } from '../../../picture/badge';
import { type Box, type Brush, columnsIn, fill, write } from '../../../picture/brush';
import type { TieLine } from '../../widgets/cup/labels';

export interface TieSide extends TieLine {
  /** Null until a club is known. */
  readonly badge: Badge | null;
}

export interface TieBox {
  readonly sides: readonly [TieSide, TieSide];
  /** How it was settled, or when it is played. */
  readonly note: string;
}

export interface BracketDrawing {
  /** A bye keeps its place, and has no box. */
  readonly stages: readonly { readonly name: string; readonly ties: readonly (TieBox | null)[] }[];
  /** Whether each pair of ties leads to one of the next stage. */
  readonly isFixed: boolean;
  readonly thirdPlace: { readonly name: string; readonly tie: TieBox } | null;
  readonly champion: { readonly title: string; readonly name: string; readonly badge: Badge } | null;
}

const [HEAD, GAP, TALLEST_TIE, NOTE] = [52, 28, 150, 28];

function paintSide(brush: Brush, side: TieSide, box: Box): void {
  const { ink, panel } = brush.palette;
  const size = Math.min(30, box.height * 0.72);
  const [y, colour] = [box.y + box.height / 2, side.isMarked ? panel : ink];
  const lettering = {
    size,
    colour,
    heavy: side.fate === 'won',
    faint: side.fate === 'lost' || side.fate === 'unknown',
  };
  fill(brush, side.isMarked ? ink : panel, box);
  const right = box.x + box.width - 10;
  const taken = write(brush, side.score, right, y, {
    ...lettering,
    size: size * 1.15,
    room: size * 2.4,
    align: 'right',
  });
  const badgeSize = side.badge ? size * 1.25 : 0;
  if (side.badge) paintBadge(brush, side.badge, box.x + 6 + badgeSize / 2, y, badgeSize);
  const x = box.x + 11 + badgeSize;
  write(brush, side.name, x, y, { ...lettering, room: right - taken - 8 - x, height: box.height - 4 });
}

/** Centred on `y`. Its note is left out where ties stand too close for one. */
function paintTie(
  brush: Brush,
  { sides, note }: TieBox,
  column: Box,
  y: number,
  height: number,
  hasRoom: boolean,
): void {
  for (const [index, side] of sides.entries())
    paintSide(brush, side, { ...column, y: y + (index === 0 ? -height / 2 : 1), height: height / 2 - 1 });
  if (hasRoom)
    write(brush, note, column.x + 4, y + height / 2 + NOTE / 2, { size: 23, room: column.width - 8 });
}

function paintHeading(brush: Brush, name: string, column: Box, y: number, size = 32): void {
  const lettering = { size, room: column.width, heavy: true, capitals: true, align: 'center' } as const;
  write(brush, name, column.x + column.width / 2, y, lettering);
}

export function paintBracket(
  brush: Brush,
  box: Box,
  { stages, isFixed, thirdPlace, champion }: BracketDrawing,
): void {
  const body = { ...box, y: box.y + HEAD, height: box.height - HEAD };
  const columns = columnsIn(body, stages.length, GAP);
  const middleOf = (index: number, count: number): number =>
    Math.round(body.y + (body.height * (index + 0.5)) / count);
  const heightAmong = (count: number): number => {
    const slot = body.height / count;
    return Math.min(TALLEST_TIE, slot - (slot > 110 ? NOTE + 6 : 6));
  };
  for (const [number, { name, ties }] of stages.entries()) {
    const column = columns[number] ?? body;
    const height = heightAmong(ties.length);
    paintHeading(brush, name, column, box.y + 18);
    for (const [index, tie] of ties.entries()) {
      if (!tie) continue;
      const y = middleOf(index, ties.length);
      paintTie(brush, tie, column, y, height, body.height / ties.length - height > NOTE);
      if (!isFixed || number === stages.length - 1) continue;
      const [x, to] = [column.x + column.width, middleOf(Math.floor(index / 2), ties.length / 2)];
      brush.canvas.strokeStyle = brush.palette.ink;
      brush.canvas.lineWidth = 3;
      brush.canvas.stroke(new Path2D(`M${x} ${y}h${GAP / 2}V${to}h${GAP / 2}`));
    }
  }
  const last = columns.at(-1) ?? body;
  if (thirdPlace) {
    const y = body.y + body.height - 100;
    paintHeading(brush, thirdPlace.name, last, y - 86, 28);
    paintTie(brush, thirdPlace.tie, last, y, 120, true);
  }
  if (champion) {
    const [x, y] = [last.x + last.width / 2, middleOf(0, 1) - TALLEST_TIE / 2];
    paintBadge(brush, champion.badge, x, y - 250, 170);
    paintHeading(brush, champion.title, last, y - 132, 48);
    write(brush, champion.name, x, y - 62, { size: 38, room: last.width, height: 80, align: 'center' });
  }
}
