import type { Teams } from '../../core/association/association';
import { fail, ok, type Result } from '../../core/result';
import { decodeLink, type LinkProblem } from '../../formats/league/link/parse-link';
import { checkedTeams } from './checked-teams';
import type { OpenLeague } from './open-league';
import { createOpenLeague, inOrder } from './read-only';

/** A link's leagues, in the order that it has them. From the second on, a league's address ends in its number. */
export function openLink(payload: string, { association, leagues }: Teams): OpenLeague[] {
  const opened: OpenLeague[] = leagues.map((league, index) => {
    const link = index === 0 ? payload : `${payload}-${index + 1}`;
    return createOpenLeague(
      { key: link, link },
      () => league,
      () => ({ access: 'link', own: null }),
      {
        association: () => association,
        teams: () => inOrder(opened),
      },
    );
  });
  return opened;
}

export type LinkReading = Result<
  { readonly teams: Teams; readonly opened: readonly OpenLeague[] },
  LinkProblem
>;

/** `payload` is what follows `#/view/` in the address. */
export async function readLink(payload: string): Promise<LinkReading> {
  // The line breaks and quote marks of a mail arrive escaped in the address.
  const decoded = decodeLink(`#/view/${payload.replace(/%(0A|0D|20|3E|C2%AD|E2%80%8B)/gi, '')}`);
  if (!decoded.ok) return decoded;
  const teams = await checkedTeams(decoded.value);
  return teams ? ok({ teams, opened: openLink(payload, teams) }) : fail({ code: 'corrupt' });
}
