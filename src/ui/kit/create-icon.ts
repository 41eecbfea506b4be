import { type FunctionComponent, h } from 'preact';

export type Drawing = readonly (readonly [tag: string, attributes: Readonly<Record<string, string>>])[];

/**
 * Makes the component of an icon, which only ever decorates a name. The build gives this to Lucide's drawings in place
 * of Lucide's own, whose themes and class names would cost every first screen a kilobyte.
 */
export function createIcon(drawing: Drawing): FunctionComponent<{ readonly size?: number | string }> {
  return ({ size = 24, ...attributes }) =>
    h(
      'svg',
      {
        width: size,
        height: size,
        viewBox: '0 0 24 24',
        fill: 'none',
        stroke: 'currentColor',
        'stroke-width': 2,
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
        'aria-hidden': true,
        ...attributes,
      },
      drawing.map(([tag, shape]) => h(tag, shape)),
    );
}
