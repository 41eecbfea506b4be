import { effect } from '@preact/signals';
import type { App } from '../app';
import { associationOf } from './association';
import { lastLinkOf } from './last-link';
import { isKeptHere, leaguesOf } from './leagues';
import { publishedOf } from './published';

/** Settles once every league that the device holds, and its association, has been read. A link can do without the one before. */
export async function leaguesLoaded(app: App, isForLink = false): Promise<void> {
  const models = [leaguesOf, publishedOf, associationOf, ...(isForLink ? [] : [lastLinkOf])];
  await Promise.all(models.map((model) => model(app).loaded));
}

/** Whether all that this visitor can be shown depends on an answer that the site has not given. */
export function awaitsSite(app: App): boolean {
  const { teams, check, hadNothing } = publishedOf(app);
  if (teams.value || lastLinkOf(app).data.value || hadNothing || check.value === 'current') return false;
  const { kept, deleted } = leaguesOf(app);
  return ![...kept.value, ...deleted.value].some((league) => isKeptHere(app, league));
}

/** Settles once there is something to show a visitor who waits for the site, be it only why it has not answered. */
export function siteAnswered(app: App): Promise<void> {
  return new Promise((answered) => {
    effect(function () {
      if (awaitsSite(app) && publishedOf(app).check.value === 'pending') return;
      this.dispose();
      answered();
    });
  });
}
