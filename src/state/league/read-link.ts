import type { Teams } from '../../core/association/association';
import { fail, ok, type Result } from '../../core/result';
import { type DecodedLink, decodeLink, type LinkProblem } from '../../formats/league/link/parse-link';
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

interface ReadTeams {
  readonly teams: Teams;
  readonly opened: readonly OpenLeague[];
  /** If these are only a link's first teams, it reads the others, and gives them all. Call it once. */
  readonly readRest?: () => Promise<LinkReading>;
}

export type LinkReading = Result<ReadTeams, LinkProblem>;

async function checked(payload: string, decoded: Result<DecodedLink, LinkProblem>): Promise<LinkReading> {
  if (!decoded.ok) return decoded;
  const teams = await checkedTeams(decoded.value);
  if (!teams) return fail({ code: 'corrupt' });
  const { decodeRest } = decoded.value;
  const readRest = decodeRest && ((): Promise<LinkReading> => checked(payload, decodeRest()));
  return ok({ teams, opened: openLink(payload, teams), readRest });
}

/** `payload` is what follows `#/view/` in the address. */
export function readLink(payload: string): Promise<LinkReading> {
  // The line breaks and quote marks of a mail arrive escaped in the address.
  return checked(payload, decodeLink(`#/view/${payload.replace(/%(0A|0D|20|3E|C2%AD|E2%80%8B)/gi, '')}`));
}

/** What is known of the link that an address names. */
export interface LinkOnScreen {
  /** The team that it names, once that has been read. A number past the last team stands for the first. */
  readonly open?: OpenLeague;
  /** All its teams, once all have been read. */
  readonly whole?: Teams;
  readonly problem?: LinkProblem;
}

export function linkOnScreen(link: string, reading?: LinkReading): LinkOnScreen {
  if (!reading?.ok) return { problem: reading?.problem };
  const { teams, opened, readRest } = reading.value;
  const open = opened.find((team) => team.link === link);
  return readRest ? { open } : { open: open ?? opened[0], whole: teams };
}
