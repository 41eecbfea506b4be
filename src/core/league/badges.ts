import { DEFAULT_COLOUR } from '../association/association';
import { type Colour, inkOn } from '../colours';
import { initialsOf } from '../initials';
import { memoized } from '../memoized';
import type { ClubId, League } from './league';
import { clubIdentity } from './names/club-identity';

/** For clubs that were given no colour. White is legible on each. */
const CLUB_COLOURS: readonly Colour[] = [
  '#b3281e',
  '#c2410c',
  '#a15c07',
  '#4d7c0f',
  '#0f766e',
  '#0e7490',
  '#1d63c9',
  '#17479e',
  '#4f46b5',
  '#6d3aa8',
  '#a21c8a',
  '#a61e4d',
  '#7a1f2b',
  '#7a5230',
  '#475569',
  '#27303f',
];

/** What stands for a club, or for the association, wherever it is drawn. */
export interface Badge {
  readonly initials: string;
  readonly colour: Colour;
  /** Legible on the colour. */
  readonly ink: Colour;
  /** The address of a picture, which takes the place of the initials. */
  readonly crest: string | null;
}

/** What the association lends to our club. */
export interface Emblem {
  readonly colour?: Colour | null;
  readonly crest?: string | null;
}

/** It goes by the name, so a club has the same colour on every device and in each of its teams' leagues. */
function defaultColour(name: string): Colour {
  const number = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return CLUB_COLOURS[number % CLUB_COLOURS.length] ?? '';
}

// A table asks for each of its clubs whenever it is drawn.
const [knownInitials, knownInk] = [memoized(initialsOf), memoized(inkOn)];

export function badgeFor(name: string, { colour, crest = null }: Emblem = {}): Badge {
  const shown = colour ?? defaultColour(clubIdentity({ name }));
  return { initials: knownInitials(name), colour: shown, ink: knownInk(shown), crest };
}

/** A club's own colour comes first. Our club otherwise has the association's, and it alone has the crest. */
export function badgeOf({ clubs, ourClub }: League, id: ClubId, association?: Emblem | null): Badge {
  const club = clubs.find((other) => other.id === id) ?? { name: '', colour: undefined };
  const usual: Emblem =
    id === ourClub
      ? { colour: DEFAULT_COLOUR, ...association }
      : { colour: defaultColour(clubIdentity(club)) };
  return badgeFor(club.name, { ...usual, colour: club.colour ?? usual.colour });
}
