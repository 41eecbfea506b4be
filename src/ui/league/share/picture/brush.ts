/** The light theme's colours: a picture looks the same whoever sends it. */
export const COLOURS = {
  paper: '#faf7f0',
  card: '#fff',
  ink: '#16213e',
  muted: '#565e78',
  line: '#e4ddcc',
  blue: '#17479e',
  gold: '#f5b942',
  tint: '#e8eefb',
  promoted: '#1a7544',
  relegated: '#b3281e',
} as const;

export const WIDTH = 1080;
export const MARGIN = 40;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;

const SERIF = '"Iowan Old Style", Charter, "Noto Serif", Georgia, serif';
const SMALLEST_SHARE = 0.75;
const LEADING = 1.08;

export type Brush = CanvasRenderingContext2D;

/** A strip across the picture, which paints itself from its own top edge. */
export interface Band {
  readonly height: number;
  paint?(brush: Brush): void;
}

interface Lettering {
  readonly size: number;
  readonly colour?: string;
  readonly bold?: boolean;
  readonly serif?: boolean;
  readonly align?: CanvasTextAlign;
  /** A wider text is set smaller, then in two lines, then squeezed. */
  readonly room?: number;
}

/** The text in two lines, broken at the space nearest its middle. */
function halves(text: string): string[] {
  const offCentre = (index: number): number => Math.abs(index - text.length / 2);
  const [at] = [...text.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offCentre(a) - offCentre(b));
  return at === undefined ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

/** Writes a text centred on `y`, and gives its width. */
export function write(brush: Brush, text: string, x: number, y: number, lettering: Lettering): number {
  const { size, colour = COLOURS.ink, bold, serif, align = 'left', room = INNER_WIDTH } = lettering;
  const font = (pixels: number): string =>
    `${bold ? 700 : 400} ${pixels}px ${serif ? SERIF : 'system-ui, sans-serif'}`;
  brush.font = font(size);
  const share = Math.min(1, room / brush.measureText(text).width);
  const pixels = Math.floor(size * Math.max(share, SMALLEST_SHARE));
  const lines = share < SMALLEST_SHARE ? halves(text) : [text];
  brush.font = font(pixels);
  brush.fillStyle = colour;
  brush.textAlign = align;
  // Browsers disagree on where a font's middle is, but not on its baseline.
  const firstBaseline = y + pixels * (0.35 - (LEADING * (lines.length - 1)) / 2);
  for (const [index, line] of lines.entries())
    brush.fillText(line, x, firstBaseline + index * pixels * LEADING, room);
  return Math.min(room, Math.max(...lines.map((line) => brush.measureText(line).width)));
}

export function fill(
  brush: Brush,
  colour: string,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  brush.fillStyle = colour;
  brush.fillRect(...box);
}

export function fillShape(brush: Brush, colour: string, trace: () => void): void {
  brush.fillStyle = colour;
  brush.beginPath();
  trace();
  brush.fill();
}

export function heightOf(bands: readonly Band[]): number {
  return bands.reduce((sum, { height }) => sum + height, 0);
}

export function paintBands(brush: Brush, bands: readonly Band[]): void {
  brush.save();
  for (const { height, paint } of bands) {
    paint?.(brush);
    brush.translate(0, height);
  }
  brush.restore();
}

/** Rows on a white card with round corners and a line between them. */
export function card(rows: readonly Band[]): Band {
  const height = heightOf(rows);
  const rules = rows.map((row) => ({
    height: row.height,
    paint: (brush: Brush) => fill(brush, COLOURS.line, MARGIN, -1, INNER_WIDTH, 2),
  }));
  return {
    height,
    paint(brush) {
      const outline = new Path2D();
      outline.roundRect(MARGIN, 0, INNER_WIDTH, height, 24);
      brush.save();
      brush.clip(outline);
      fill(brush, COLOURS.card, 0, 0, WIDTH, height);
      paintBands(brush, rows);
      paintBands(brush, rules);
      brush.restore();
      brush.strokeStyle = COLOURS.line;
      brush.lineWidth = 2;
      brush.stroke(outline);
    },
  };
}
