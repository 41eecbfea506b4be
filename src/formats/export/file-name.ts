import { tidyName } from '../../core/names';

const MOST_CHARACTERS = 60;

/** A user's text as a file name that every system accepts. */
export function fileName(text: string, extension: string): string {
  const safe = tidyName(text.replace(/[/\\:]/g, '-').replace(/[*?"<>|~]/g, ''));
  const base = [...safe]
    .slice(0, MOST_CHARACTERS)
    .join('')
    .replace(/^[. -]+|[. ]+$/g, '');
  const isReserved = /^(con|prn|aux|nul|com\d|lpt\d)?$/i.test(base);
  return `${isReserved ? `salao${base && `-${base}`}` : base}.${extension}`;
}
