import type { League } from '../league/league';
import { memoized } from '../memoized';
import { foldText } from '../names';

const AGE_GROUPS = { junior: 19, juveni: 17, iniciad: 15, infanti: 13, benjami: 11, traquina: 9, petiz: 7 };
const SENIOR = 99;

const ageIn = memoized((name): number => {
  const folded = foldText(name);
  if (/veteran|master/.test(folded)) return 0;
  const [, age] = /\b(?:sub|u)[ -]?(\d\d?)\b/.exec(folded) ?? [];
  const [, named = SENIOR] = Object.entries(AGE_GROUPS).find(([word]) => folded.includes(word)) ?? [];
  return age ? Number(age) : named;
});

/** As clubs list their teams: the seniors, the age groups from the oldest down, the veterans, and then the cups. */
function seniority({ name, cup }: League): number {
  return cup ? -1 : ageIn(name);
}

export function byTeam(a: League, b: League): number {
  return seniority(b) - seniority(a) || a.name.localeCompare(b.name, 'pt', { numeric: true });
}
