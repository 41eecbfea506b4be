import { withTexts } from '../kit/lazy';

/** The attendant's forms load when one is first needed. */
export async function withDesk(use: (desk: typeof import('./desk')) => unknown): Promise<void> {
  await use(await withTexts(import('./desk')));
}
