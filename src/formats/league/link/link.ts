import type { Teams } from '../../../core/association/association';
import type { League } from '../../../core/league/league';
import { asMembersSee } from '../../../core/league/scorers/as-members-see';
import { primeText } from './code-text';
import { makeBody } from './make-body';
import { codeTeams, withHeader } from './parse-link';

export { LINK_ROUTE, type LinkProblem, parseTeamsLink, payloadIn } from './parse-link';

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
export function makeTeamsLink({ association, leagues: [first, ...others] }: Teams): string {
  const body = makeBody((coder) => {
    primeText(coder);
    codeTeams(coder, { association, leagues: [asSent(first), ...others.map(asSent)] });
  });
  return withHeader(body);
}
