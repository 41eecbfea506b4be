import { whenOf } from '../../widgets/match-note';
import type { Bulletin, BulletinRound } from '../bulletin';
import {
  type Band,
  type Brush,
  COLOURS,
  fill,
  fillShape,
  heightOf,
  INNER_WIDTH,
  MARGIN,
  paintBands,
  WIDTH,
  write,
} from './brush';
import { roundCard } from './round-card';
import { tableCard } from './table-card';

const LEFT = MARGIN + 8;
const RIGHT = WIDTH - LEFT;
const TILE = 54;
// Safari draws nothing on a canvas of over 16 million pixels.
const TALLEST = 14_000;

function masthead({ league, subtitle }: Bulletin): Band {
  const height = 190;
  const paint = (brush: Brush): void => {
    fill(brush, COLOURS.blue, 0, 0, WIDTH, height);
    const room = RIGHT - LEFT;
    write(brush, league.name, LEFT, 74, { size: 62, bold: true, serif: true, colour: COLOURS.card, room });
    write(brush, subtitle, LEFT, 140, { size: 32, colour: COLOURS.gold, room });
  };
  return { height, paint };
}

/** The row of tiles from the first screen. */
function paintTiles(brush: Brush): void {
  const rings = [
    [0.57, COLOURS.blue],
    [0.48, COLOURS.tint],
    [0.23, COLOURS.blue],
    [0.09, COLOURS.gold],
  ] as const;
  brush.save();
  brush.beginPath();
  brush.rect(0, 0, WIDTH, TILE);
  brush.clip();
  fill(brush, COLOURS.tint, 0, 0, WIDTH, TILE);
  for (const [radius, colour] of rings) {
    for (let x = TILE / 2; x < WIDTH; x += TILE)
      fillShape(brush, colour, () => brush.arc(x, TILE / 2, radius * TILE, 0, 2 * Math.PI));
  }
  brush.restore();
}

function legend({ legend: entries }: Bulletin): Band {
  const room = (RIGHT - LEFT) / entries.length - 52;
  const paint = (brush: Brush): void => {
    let x = LEFT;
    for (const { zone, name } of entries) {
      fill(brush, COLOURS[zone], x, 17, 10, 26);
      x += 52 + write(brush, name, x + 20, 30, { size: 24, colour: COLOURS.muted, room });
    }
  };
  return { height: entries.length > 0 ? 46 : 0, paint };
}

function note(text: string): Band {
  return { height: 38, paint: (brush) => write(brush, text, LEFT, 28, { size: 24, colour: COLOURS.muted }) };
}

function heading({ title, when }: BulletinRound): Band {
  const paint = (brush: Brush): void => {
    const width = write(brush, title, LEFT, 62, { size: 38, bold: true, serif: true });
    write(brush, whenOf(when, 'weekday'), RIGHT, 66, {
      size: 25,
      colour: COLOURS.muted,
      align: 'right',
      room: INNER_WIDTH - width - 48,
    });
  };
  return { height: 100, paint };
}

function footer({ updated }: Bulletin): Band {
  const paint = (brush: Brush): void => {
    write(brush, updated, LEFT, 48, { size: 24, colour: COLOURS.muted });
    write(brush, 'Salão', RIGHT, 46, {
      size: 32,
      bold: true,
      serif: true,
      colour: COLOURS.blue,
      align: 'right',
    });
  };
  return { height: 96, paint };
}

/** The table and the round's results as a PNG; before any result, the first matches. Null if the browser cannot draw it. */
export async function drawPicture(bulletin: Bulletin): Promise<Blob | null> {
  const round = bulletin.results ?? bulletin.next;
  const bands = [
    masthead(bulletin),
    { height: TILE + 36, paint: paintTiles },
    tableCard(bulletin),
    legend(bulletin),
    ...bulletin.notes.map(note),
    ...(round ? [heading(round), roundCard(bulletin.league, round)] : []),
    footer(bulletin),
  ];
  const height = heightOf(bands);
  const scale = Math.min(1, TALLEST / height);
  const canvas = document.createElement('canvas');
  canvas.width = WIDTH * scale;
  canvas.height = height * scale;
  const brush = canvas.getContext('2d');
  if (!brush) return null;
  brush.scale(scale, scale);
  fill(brush, COLOURS.paper, 0, 0, WIDTH, height);
  paintBands(brush, bands);
  return new Promise((drawn) => canvas.toBlob(drawn, 'image/png'));
}
