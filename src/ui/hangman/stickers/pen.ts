// What the stickers are drawn with, in a square of 48 units. Angles are in degrees, clockwise from the right.

export interface Layer {
  readonly path: string;
  readonly fill: string;
  readonly stroke: string;
  readonly width: number;
}

/** Layers from the back to the front. */
export type Drawing = Layer | readonly Drawing[];

type Point = readonly [x: number, y: number];

export const INK = '#3a2c22';
export const GREEN = '#4ea24e';
export const BARK = '#7a4f2a';
export const CREAM = '#fff3d2';

export function layersOf(drawing: Drawing): readonly Layer[] {
  return 'path' in drawing ? [drawing] : drawing.flatMap(layersOf);
}

/** Filled, with an outline. */
export function shape(fill: string, path: string): Layer {
  return { path, fill, stroke: INK, width: 1.1 };
}

/** Filled, with none. */
export function patch(fill: string, path: string): Layer {
  return { path, fill, stroke: 'none', width: 0 };
}

export function line(stroke: string, path: string, width = 1): Layer {
  return { path, fill: 'none', stroke, width };
}

function towards(x: number, y: number, length: number, angle: number): Point {
  const radians = (angle * Math.PI) / 180;
  return [x + length * Math.cos(radians), y + length * Math.sin(radians)];
}

/** Draws something at each of the points, written as in SVG: "13,19 24,19". */
export function at<Part>(points: string, draw: (x: number, y: number) => Part): Part[] {
  return points.split(' ').map((point) => draw(...(point.split(',').map(Number) as [number, number])));
}

function around<Part>(
  x: number,
  y: number,
  radius: number,
  count: number,
  draw: (x: number, y: number, angle: number) => Part,
): Part[] {
  const angles = Array.from({ length: count }, (_, index) => (360 * index) / count - 90);
  return angles.map((angle) => draw(...towards(x, y, radius, angle), angle));
}

export function oval(x: number, y: number, long: number, short: number, angle = 0): string {
  const [start, end] = [towards(x, y, long, angle), towards(x, y, -long, angle)];
  return `M${start}A${long} ${short} ${angle} 0 0 ${end}A${long} ${short} ${angle} 0 0 ${start}z`;
}

export function ball(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

/** Pointed at both ends, one of which is at x, y. */
export function lens(x: number, y: number, length: number, angle: number, width: number): string {
  const middle = towards(x, y, length / 2, angle);
  const [left, right] = [towards(...middle, width, angle - 90), towards(...middle, width, angle + 90)];
  return `M${x} ${y}Q${left} ${towards(x, y, length, angle)}Q${right} ${x} ${y}z`;
}

export function star(x: number, y: number, outer: number, inner: number, points: number): string {
  return `M${around(x, y, outer, points, (tipX, tipY, angle) => [tipX, tipY, ...towards(x, y, inner, angle + 180 / points)])}z`;
}

export function rays(x: number, y: number, radius: number, count: number): string {
  return around(x, y, radius, count, (endX, endY) => `M${x} ${y}L${endX} ${endY}`).join('');
}

export function dots(colour: string, points: string, size = 1.2): Layer {
  return line(colour, at(points, (x, y) => `M${x} ${y}v.01`).join(''), size);
}

export function ringOfDots(
  colour: string,
  x: number,
  y: number,
  radius: number,
  count: number,
  size: number,
): Layer {
  return dots(colour, around(x, y, radius, count, (dotX, dotY) => [dotX, dotY]).join(' '), size);
}

export function leaf(
  x: number,
  y: number,
  length: number,
  angle: number,
  width = length / 2,
  colour = GREEN,
): Drawing {
  return [
    shape(colour, lens(x, y, length, angle, width)),
    line('#2f6f35', `M${x} ${y}L${towards(x, y, length * 0.7, angle)}`, 0.7),
  ];
}

export function stem(path: string, width = 2): Layer {
  return line(BARK, path, width);
}

export function shine(path: string, width = 2): Layer {
  return line('#ffffffb0', path, width);
}

export function berries(colour: string, radius: number, points: string): Drawing {
  return at(points, (x, y) => [
    { ...shape(colour, ball(x, y, radius)), width: 0.9 },
    patch('#ffffffa0', ball(x - radius / 3, y - radius / 3, radius / 4.5)),
  ]);
}

/** A round fruit cut across. */
export function cut(x: number, y: number, radius: number, skin: string, flesh: string): Drawing {
  return [shape(skin, ball(x, y, radius)), patch(flesh, ball(x, y, radius - 1.9))];
}
