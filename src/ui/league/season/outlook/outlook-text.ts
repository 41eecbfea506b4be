import type { Aim } from '../../../../core/league/chances/aims';
import { type League, zoneName } from '../../../../core/league/league';
import { seasonText } from '../../../../i18n/season';

type OutlookText = ReturnType<typeof seasonText>['outlook'];

/** Whether the aim goes by a name that the league gave it, which may be long. */
export function isNamed(league: League, kind: Aim['kind']): boolean {
  return kind !== 'title' && Boolean(zoneName(league, kind));
}

/** The outlook's texts, in which a zone that has a name is called by it, and nobody is said to go up or down to it. */
export function outlookText(league: League): OutlookText {
  let t = seasonText().outlook;
  for (const zone of ['promoted', 'relegated'] as const) {
    const name = zoneName(league, zone);
    if (!name) continue;
    t = {
      ...t,
      aim: { ...t.aim, [zone]: name },
      who: { ...t.who, [zone]: name },
      key: { ...t.key, [zone]: name },
      badge: { ...t.badge, [zone]: name },
      ofSuccess: { ...t.ofSuccess, [zone]: t.named[zone](name) },
      open: { ...t.open, [zone === 'promoted' ? 'promotion' : 'relegation']: t.named.open(name) },
    };
  }
  return t;
}
