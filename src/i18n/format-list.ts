import { language } from './catalogue';

/** "A, B and C". Plain `en` would put a comma before the "and". */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(language() === 'en' ? 'en-GB' : language()).format(items);
}
