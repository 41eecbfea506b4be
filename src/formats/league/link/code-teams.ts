import { MOST_TEAMS, type Teams } from '../../../core/association/association';
import { codeAdditions, type LeagueToWrite } from './code-additions';
import { codeLeague } from './code-league';
import { codeText } from './code-text';
import { type Coder, type Given, TooLarge } from './coder';

/** About what a phone shows at once. The association follows these, so they can be shown before the rest are read. */
export const FIRST_TEAMS = 5;
/** Marks a link that has teams after the association. */
export const IN_TWO_PARTS = 256;

export interface TeamsToWrite {
  /** Twice the leagues after the first, plus 1 for an association, plus the mark above. */
  readonly contents: number;
  readonly association?: { readonly name: string; readonly rgb: number };
  readonly leagues: readonly LeagueToWrite[];
}

export interface CodedTeams {
  readonly data: unknown;
  /** If `data` has only the first teams, this goes on to the others, and gives them all. */
  readonly codeRest?: () => CodedTeams;
}

function codeAssociation(coder: Coder, given: TeamsToWrite['association']): Teams['association'] {
  const name = codeText(coder, given?.name);
  const rgb = coder.below(2 ** 24, given?.rgb);
  return { name, colour: `#${rgb.toString(16).padStart(6, '0')}` };
}

/** All the leagues go through one coder, so a name that the teams share is cheap from its second time. */
export function codeTeams(coder: Coder, given: Given<TeamsToWrite>): CodedTeams {
  const contents = coder.count('more leagues', given?.contents);
  const isSplit = contents >= IN_TWO_PARTS;
  const length = Math.floor((isSplit ? contents - IN_TWO_PARTS : contents) / 2) + 1;
  if (!given && length > MOST_TEAMS) throw new TooLarge();
  const codeLeagues = (from: number, to: number): unknown[] =>
    Array.from({ length: to - from }, (_, index) => {
      const written = given?.leagues[from + index];
      return codeAdditions(coder, codeLeague(coder, written?.league), written);
    });
  const leagues = codeLeagues(0, isSplit ? FIRST_TEAMS : length);
  const association = contents % 2 === 1 && codeAssociation(coder, given?.association);
  const codeRest = (): CodedTeams => ({
    data: { leagues: [...leagues, ...codeLeagues(FIRST_TEAMS, length)], association },
  });
  return { data: { leagues, association }, codeRest: isSplit ? codeRest : undefined };
}
