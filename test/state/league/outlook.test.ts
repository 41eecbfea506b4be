import { expect, test, vi } from 'vitest';
import { createOutlook } from '../../../src/state/league/outlook';
import { leagueOf } from '../../core/league/build';

const running = () => new AbortController().signal;
const work = () => ({
  ranges: vi.fn(async ({ name }) => [`ranges of ${name}`]),
  chances: vi.fn(async ({ name }) => `chances of ${name}`),
});
const named = (name) => ({ ...leagueOf('AB'), name });
const shown = ({ ranges, chances }) => [ranges.value?.value[0], chances.value?.value];

test('chances are worked out only if wanted, and once for all screens', async () => {
  const [league, asked] = [named('X'), work()];
  const outlook = createOutlook(asked, league);
  await outlook.follow(league, false, running());
  expect(shown(outlook)).toEqual(['ranges of X', undefined]);
  await outlook.follow(league, true, running());

  const other = createOutlook(asked, league);
  expect(shown(other)).toEqual(['ranges of X', 'chances of X']);
  await other.follow(league, true, running());
  expect([asked.ranges.mock.calls.length, asked.chances.mock.calls.length]).toEqual([1, 1]);
});

test('the last chances stay while the next are worked out, and a late answer replaces nothing', async () => {
  const [real, first, second, asked] = [named('real'), named('first'), named('second'), work()];
  const outlook = createOutlook(asked, real);
  await outlook.follow(real, true, running());

  let answer = null;
  asked.chances.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const trying = new AbortController();
  const slow = outlook.follow(first, true, trying.signal);
  await vi.waitFor(() => expect(shown(outlook)).toEqual(['ranges of first', 'chances of real']));

  trying.abort();
  await outlook.follow(second, true, running());
  answer('chances of first');
  await slow;
  expect(shown(outlook)).toEqual(['ranges of second', 'chances of second']);
});
