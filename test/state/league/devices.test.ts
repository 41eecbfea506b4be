// Three secretaries with wrong clocks edit one league, export it in every format, and open each other's exports in any
// order, accepting the defaults. Every score and ruling that is entered is unique, so each can be followed by its value.
import { expect, test } from 'vitest';
import { createEdits } from './devices/edits';
import { createExchange, WITH_STAMPS } from './devices/exchange';
import { contentOf, entriesOf } from './devices/league-content';
import { createSecretaries, note } from './devices/secretaries';
import { SENT_AS } from './secretary';

const SEQUENCES = Number(process.env.SEQUENCES ?? 250);
const FIRST = Number(process.env.FIRST_SEQUENCE ?? 1);
const STEPS = 18;

async function runSequence(seed, story) {
  const secretaries = await createSecretaries(seed);
  const { people, random, pick } = secretaries;
  const edits = createEdits(secretaries);
  const { exports, exported, open, expectCountedOnce } = createExchange(secretaries, story);

  for (let step = 0; step < STEPS; step++) {
    const [who, roll] = [pick(people), random()];
    if (roll < 0.5) {
      const [name, edit] = pick(Object.entries(edits));
      const { league } = who.own;
      const before = entriesOf(league);
      await edit(who);
      story.push(
        `${who.label} ${name}: ${JSON.stringify(contentOf(who.own.league).matches.filter((match) => !match.endsWith('scheduled null null')))}`,
      );
      if (who.own.league.changedAt !== league.changedAt)
        [who.lastWas, who.earlier] = [name === 'undo' ? 'undo' : 'edit', league];
      // Results that went with their club may come back if the club does.
      if (name === 'removeClub')
        for (const entry of before) if (!entriesOf(who.own.league).has(entry)) who.undone.add(entry);
      note(who, before, entriesOf(who.own.league));
      expectCountedOnce(who);
    } else if (roll < 0.7 || exports.length === 0) {
      const sent = await exported(who, pick([...Object.keys(SENT_AS), 'backup']));
      if (sent.source) exports.push(sent);
    } else await open(who, pick(exports));
  }

  const [a, b, c] = people;
  for (const [from, to] of [
    [b, a],
    [c, a],
  ])
    await open(to, await exported(from, pick(WITH_STAMPS)));
  for (const to of [b, c]) {
    expect(await open(to, await exported(a, pick(WITH_STAMPS))), 'conflicts that were already answered').toBe(
      0,
    );
    expect(contentOf(to.own.league), 'after a full exchange').toEqual(contentOf(a.own.league));
  }
}

test(`nothing is lost, doubled or undone in ${SEQUENCES} sequences`, { timeout: 600_000 }, async () => {
  const failures = [];
  for (let seed = FIRST; seed < FIRST + SEQUENCES; seed++) {
    const story = [];
    await runSequence(seed, story).catch((error) => failures.push({ seed, error, story }));
  }
  const [shortest] = failures.sort((x, y) => x.story.length - y.story.length);
  if (shortest)
    console.log(
      `Sequence ${shortest.seed}:\n${shortest.story.join('\n')}`,
      shortest.error.message,
      shortest.error.actual,
      shortest.error.expected,
    );
  expect(failures.map(({ seed, error }) => `${seed}: ${error.message.slice(0, 90)}`)).toEqual([]);
});
