import { withTexts } from '../kit/lazy';

/** The attendant's forms load when one is first needed. */
export async function withForms(use: (forms: typeof import('./forms')) => unknown): Promise<void> {
  await use(await withTexts(import('./forms')));
}
