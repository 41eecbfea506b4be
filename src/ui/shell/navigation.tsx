import { SlidersHorizontal, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { createIcon } from '../kit/create-icon';
import { PARTS, type Part, partHref } from '../routes';

const Football = createIcon([
  ['circle', { cx: '12', cy: '12', r: '10' }],
  [
    'path',
    {
      d: 'm12 7.5 4.3 3.1-1.7 5H9.4l-1.7-5zV2m4.3 8.6 5.2-1.7m-6.9 6.7 3.3 4.5m-8.5-4.5-3.3 4.5m1.6-9.5L2.5 8.9',
    },
  ],
]);

const Gallows = createIcon([
  ['path', { d: 'M3 21h10M7 21V3h10v3M7 8l5-5m5 9v5' }],
  ['circle', { cx: '17', cy: '9', r: '3' }],
]);

const Tree = createIcon([
  ['path', { d: 'M8 21h8m-4 0v-9m-3 4H7A4 4 0 0 1 6 8a6 6 0 0 1 12 0 4 4 0 0 1-1 8h-2' }],
]);

const ICONS = { league: Football, hangman: Gallows, scores: Trophy, settings: SlidersHorizontal };

export function Navigation({ current }: { readonly current: Part }): VNode {
  const t = shellText();
  const hasTree = app.settings.current.value.drawing === 'tree';
  return (
    <nav class="parts" aria-label={t.parts}>
      <span class="brand">Salão</span>
      {PARTS.map((part) => {
        const Icon = part === 'hangman' && hasTree ? Tree : ICONS[part];
        return (
          <a key={part} href={partHref(part)} aria-current={part === current ? 'page' : undefined}>
            <Icon size={22} />
            {t[part]}
          </a>
        );
      })}
    </nav>
  );
}
