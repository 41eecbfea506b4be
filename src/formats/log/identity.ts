import { checksumOf } from '../../core/checksum';
import { factsOf } from '../../core/league/history/facts';
import { historyOf } from '../../core/league/history/history';
import type { League } from '../../core/league/league';
import { renumberClubs } from '../../core/league/reconcile/align-clubs';
import { bodyReader, tryReading } from '../league/link/body';
import { codeAdditions } from '../league/link/code-additions';
import type { Coder, Given } from '../league/link/coder';
import { makeBody } from '../league/link/make-body';
import { toWrite } from '../league/link/to-write';
import { completed, upgradeLeague } from '../league/upgrade';
import { V1_LIMITS } from '../league/v1';
import { type LeagueV2, type SpeltLeague, speltLeague } from '../league/v2';
import { parseOrNull } from '../schema';
import { fieldsOf, parseText, writeText } from './syntax';

/** Tells whether the lines above still say what they said when the code was written. */
function checksumOfFacts(spelt: SpeltLeague): number {
  const facts = [...factsOf(spelt).values()].map(({ key, value }) => `${key} ${value}`);
  return checksumOf(facts.join());
}

function codeUnspelt(coder: Coder, spelt: SpeltLeague, given: Given<LeagueV2>): LeagueV2 | null {
  const checksum = checksumOfFacts(spelt);
  if (coder.below(2 ** 32, given && checksum) !== checksum) return null;
  const changedAt = coder.below(2 ** 53, given?.changedAt);
  return codeAdditions(coder, { ...spelt, changedAt }, given && toWrite(given));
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
  // With no tie settled there is no line, which reads as having no such list.
  const { settledTies, ...rest } = logged;
  const spelt = parseOrNull(speltLeague, settledTies?.length ? logged : rest);
  return `${writeText(league.id)}; ${makeBody((coder) => spelt && codeUnspelt(coder, spelt, logged))}`;
}

/** The league of a log. One that was changed by hand keeps its id, but like version 1 proves nothing about its age. */
export function withIdentity(spelt: SpeltLeague, identity: string, version: number): League | null {
  const [id = '', body = ''] = fieldsOf(identity);
  const named = { ...spelt, id: parseText(id).slice(0, V1_LIMITS.text) };
  const coder = bodyReader(body.replace(/[^\dA-Za-z]/g, ''));
  const whole = tryReading(() => codeUnspelt(coder, named, undefined));
  const intact = whole.ok && upgradeLeague(whole.value, 2);
  if (intact || version < 2) return intact || upgradeLeague(named, 1);
  const edited = upgradeLeague(named, 2);
  return edited && completed(edited);
}
