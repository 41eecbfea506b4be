import CRC32 from 'crc-32';
import { factsOf } from '../../core/league/facts';
import { historyOf } from '../../core/league/history';
import type { League } from '../../core/league/league';
import { renumberClubs } from '../../core/league/reconcile/align-clubs';
import { makeBody, parseBody } from '../league/link/body';
import { codeAdditions } from '../league/link/code-additions';
import type { Coder, Given } from '../league/link/coder';
import { upgradeLeague } from '../league/upgrade';
import { type LeagueV1, leagueV1, V1_LIMITS } from '../league/v1';
import type { LeagueV2 } from '../league/v2';
import { parseOrNull } from '../schema';
import { fieldsOf, parseText, writeText } from './syntax';

/** Tells whether the lines above still say what they said when the code was written. */
function checksumOf(spelt: LeagueV1): number {
  const facts = [...factsOf(spelt).values()].map(({ key, value }) => `${key} ${value}`);
  return CRC32.str(facts.join()) >>> 0;
}

function codeUnspelt(coder: Coder, spelt: LeagueV1, given: Given<LeagueV2>): LeagueV2 | null {
  const checksum = checksumOf(spelt);
  if (coder.below(2 ** 32, given && checksum) !== checksum) return null;
  const changedAt = coder.below(2 ** 53, given?.changedAt);
  return codeAdditions(coder, { ...spelt, changedAt }, given);
}

/** The league's id, and a code for what the lines of a log do not spell out: above all, which save wrote each fact. */
export function makeIdentity(league: League): string {
  // A log numbers the clubs by its list, and has the matches by round.
  const places = new Map(league.clubs.map(({ id }, index) => [id, index]));
  const matches = league.matches.toSorted((a, b) => a.round - b.round);
  const logged = renumberClubs(
    { ...league, matches, history: historyOf(league) },
    (club) => places.get(club) ?? club,
  );
  const spelt = parseOrNull(leagueV1, logged);
  return `${writeText(league.id)}; ${makeBody((coder) => spelt && codeUnspelt(coder, spelt, logged))}`;
}

/** The league of a log. One that was changed by hand keeps its id, but like version 1 proves nothing about its age. */
export function withIdentity(spelt: LeagueV1, identity: string): League | null {
  const [id = '', body = ''] = fieldsOf(identity);
  const named = { ...spelt, id: parseText(id).slice(0, V1_LIMITS.text) };
  const whole = parseBody(body.replace(/[^\dA-Za-z]/g, ''), (coder) => codeUnspelt(coder, named, undefined));
  return (whole.ok && upgradeLeague(whole.value, 2)) || upgradeLeague(named, 1);
}
