import type { HangmanView, ScoresView } from './routes';

export function hangmanHref(view: HangmanView = 'free'): string {
  if (typeof view === 'number') return `#/hangman?game=${view}`;
  return view === 'free' ? '#/hangman' : `#/hangman/${view}`;
}

export function wordListHref(payload: string): string {
  return `#/hangman/list/${payload}`;
}

export function stickerHref(fruit: string): string {
  return `${hangmanHref('album')}?${new URLSearchParams({ sticker: fruit })}`;
}

/** `day` is a Monday, or a month such as `2026-12`. */
export function scoresHref(view: ScoresView, day?: string, board?: string): string {
  return view === 'main'
    ? '#/scores'
    : `#/scores/${view}${board ? `/${board}` : ''}${day ? `?day=${day}` : ''}`;
}
