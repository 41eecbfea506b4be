import type { VNode } from 'preact';
import { lookOf } from './fruit-looks';
import { SHAPES } from './fruit-shapes';

interface StickerProps {
  readonly fruit: string;
  /** Only its outline: a fruit that is not in the album yet. */
  readonly isFaded?: boolean;
}

export function Sticker({ fruit, isFaded }: StickerProps): VNode {
  const { shape, colour } = lookOf(fruit);
  const [body, marks, leaves] = SHAPES[shape];
  return (
    <svg
      class="sticker"
      viewBox="0 0 48 48"
      aria-hidden="true"
      stroke={isFaded ? 'var(--edge)' : '#3a2c22'}
      stroke-width={isFaded ? 1 : 1.4}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={body} fill={isFaded ? 'var(--line)' : colour} />
      <path d={leaves} fill={isFaded ? 'var(--line)' : '#4ea24e'} />
      {!isFaded && <path d={marks} fill="none" opacity="0.5" />}
    </svg>
  );
}
