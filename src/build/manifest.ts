import type { ManifestOptions } from 'vite-plugin-pwa';
import { SHARE_TARGET } from '../platform/worker/share-target.ts';

export const manifest: Partial<ManifestOptions> = {
  name: 'Salão',
  short_name: 'Salão',
  description: 'A tabela do campeonato, o jogo da forca e o quadro de recordes da associação.',
  lang: 'pt-PT',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#faf7f0',
  theme_color: '#faf7f0',
  icons: [
    { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: [
    { name: 'Liga', url: './#/league' },
    { name: 'Forca', url: './#/hangman' },
    { name: 'Recordes', url: './#/scores' },
  ],
  file_handlers: [{ action: './#/league/files', accept: { 'application/x-salao-league': ['.liga'] } }],
  share_target: {
    action: `./${SHARE_TARGET}`,
    method: 'POST',
    enctype: 'multipart/form-data',
    params: {
      text: 'text',
      url: 'url',
      files: [
        { name: 'file', accept: ['text/*', 'application/*', '.liga', '.dat', '.txt', '.csv', '.xlsx'] },
      ],
    },
  },
};
