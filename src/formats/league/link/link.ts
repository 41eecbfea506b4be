import type { Teams } from '../../../core/association/association';
import type { League } from '../../../core/league/league';
import { asMembersSee } from '../../../core/league/scorers/as-members-see';
import { fail, ok, type Result } from '../../../core/result';
import { upgradeTeams } from '../upgrade';
import { LEAGUE_VERSION } from '../version';
import { codeTeams } from './code-teams';
import { primeText } from './code-text';
import { makeBody } from './make-body';
import { AT, checksum, decodeLink, type LinkProblem, toDigits } from './parse-link';
import { teamsToWrite } from './to-write';

export { LINK_ROUTE, type LinkProblem, payloadIn } from './parse-link';

/** Each remembered correction costs four characters. */
const MOST_REMEMBERED = 16;

function asSent(whole: League): League {
  const league = asMembersSee(whole);
  const { history } = league;
  return {
    ...league,
    history: history && { ...history, replaced: history.replaced.slice(-MOST_REMEMBERED) },
  };
}

/** What follows `#/view/`, in letters and digits: all but the crest, aliases, table sources and withheld names. */
export function makeTeamsLink({ association, leagues }: Teams): string {
  const body = makeBody((coder) => {
    primeText(coder);
    codeTeams(coder, teamsToWrite(leagues.map(asSent), association)).codeRest?.();
  });
  return withHeader(body);
}

/** Puts the header before a body of today's version. */
function withHeader(body: string): string {
  return `L${LEAGUE_VERSION}${toDigits(body.length, AT.checksum - AT.length)}${checksum(LEAGUE_VERSION, body)}${body}`;
}

/** Reads a payload, a whole address, or a pasted message with the address in it. */
export function parseTeamsLink(text: string): Result<Teams, LinkProblem> {
  const first = decodeLink(text);
  const decoded = (first.ok && first.value.decodeRest?.()) || first;
  if (!decoded.ok) return decoded;
  const teams = upgradeTeams(decoded.value);
  return teams ? ok(teams) : fail({ code: 'corrupt' });
}
