import leven from 'leven';
import { memoized } from '../../memoized';
import { foldText } from '../../names';

const LINK = /^(?:d[aeo]s?|[aeo]s?|the|of)$/;
/** What kind of body a club is, which people drop or shorten. */
const FORM =
  /^(?:clube?|futebol|grupo|associacao|ass|desportiv[ao]|desp|sport|sp|sad|[acegsu][cdfgr]{1,2}|fc|sl|ca|se|cs|dc|aa|uf)$/;
/** What tells a club's second or youth team from its first. */
const TEAM_MARK = /^(?:[b-d]|i{2,3}|sub\d*|u\d+|\d\d?|fem(?:inino)?|juniores|veteranos)$/;

interface Word {
  readonly text: string;
  /** Written with a full stop, as "Juv." is. */
  readonly isCut: boolean;
}

interface Name {
  readonly written: string;
  readonly telling: readonly Word[];
  readonly forms: readonly string[];
  readonly marks: string;
  readonly initials: readonly string[];
}

function parseName(written: string): Name {
  const joined = written.replace(
    /(^|[^\p{L}])((?:\p{L}\.){2,}|\p{L}\.\p{L}$|\d+\.(?=[ºª°]))/gu,
    (_, before, dotted) => `${before}${dotted.replaceAll('.', '')}${/\d/.test(dotted) ? '' : ' '}`,
  );
  const words = Array.from(
    foldText(joined.replaceAll('°', 'º')).matchAll(/([\p{L}\d]+)(\.?)/gu),
    ([, text = '', stop]) => ({
      text,
      isCut: stop === '.',
    }),
  ).filter(({ text, isCut }) => !LINK.test(text) || (isCut && text.length === 1));
  const isMark = ({ text, isCut }: Word): boolean => TEAM_MARK.test(text) && !(isCut && text.length === 1);
  const isForm = ({ text }: Word): boolean => FORM.test(text);
  const named = words.filter((word) => !isMark(word));
  const telling = named.some((word) => !isForm(word)) ? named.filter((word) => !isForm(word)) : named;
  const initialsOf = (some: readonly Word[]): string =>
    some.map((word) => (isForm(word) && word.text.length <= 3 ? word.text : word.text.charAt(0))).join('');
  return {
    written,
    telling,
    forms: named
      .filter((word) => isForm(word) && word.text.length <= 3)
      .map(({ text }) => [...text].sort().join('')),
    marks: words.flatMap((word) => (isMark(word) ? word.text : [])).join(),
    initials: [initialsOf(named), initialsOf(telling)].filter((letters) => letters.length > 2),
  };
}

function isSlipOf(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length);
  const most = length >= 9 ? 2 : 1;
  return (
    length >= 5 &&
    Math.abs(a.length - b.length) <= most &&
    !/\d/.test(a) &&
    leven(a, b, { maxDistance: 3 }) <= most
  );
}

/** Whether each of these words is in the other name. A slip of the pen or a clipped word needs more to go on. */
function isWithin(part: Name, whole: Name): boolean {
  const isSame = (a: Word, b: Word): boolean =>
    a.text === b.text || (a.isCut && b.text.startsWith(a.text)) || (b.isCut && a.text.startsWith(b.text));
  const isNear = (a: Word, b: Word): boolean => a.text.startsWith(b.text) || b.text.startsWith(a.text);
  const anchors = part.telling.filter(
    (word) => word.text.length > 1 && whole.telling.some((other) => isSame(word, other)),
  );
  const isOtherBody =
    part.forms.length > 0 && whole.forms.length > 0 && part.forms.join() !== whole.forms.join();
  const maySlip = anchors.length > 0 || (part.telling.length === whole.telling.length && !isOtherBody);
  const isLongEnough = part.telling.some(
    ({ text, isCut }) => text.length > 2 || (!isCut && whole.telling.length === 1),
  );
  return (
    isLongEnough &&
    part.telling.every((word) =>
      whole.telling.some(
        (other) =>
          isSame(word, other) ||
          (anchors.length > 0 && isNear(word, other)) ||
          (maySlip && isSlipOf(word.text, other.text)),
      ),
    )
  );
}

function isShortFor(name: Name, club: Name): boolean {
  if (name.marks !== club.marks) return false;
  const letters = name.written.replace(/[. ]/g, '');
  return isWithin(name, club) || (/^\p{Lu}+$/u.test(letters) && club.initials.includes(foldText(letters)));
}

export interface NameMatcher {
  /** The known names that say all that this one does: "Juventude" is short for every Juventude. */
  shortFor(name: string): readonly string[];
  /** Those, or failing them the known names that it adds to. More than one, and it cannot be told which. */
  meanings(name: string): readonly string[];
}

export function nameMatcher(known: readonly string[]): NameMatcher {
  const clubs = known.map(parseName);
  const shortFor = memoized((written): Name[] => {
    const name = parseName(written);
    const all = clubs.filter((club) => isShortFor(name, club));
    const whole = all.filter(({ telling }) => telling.length === name.telling.length);
    const sameBody = whole.filter(({ forms }) => forms.length > 0 && forms.join() === name.forms.join());
    return [sameBody, whole, all].find((some) => some.length > 0) ?? [];
  });
  const meanings = memoized((written): Name[] => {
    const name = parseName(written);
    return shortFor(written).length > 0 ? shortFor(written) : clubs.filter((club) => isShortFor(club, name));
  });
  return {
    shortFor: (name) => shortFor(name).map(({ written }) => written),
    meanings: (name) => meanings(name).map(({ written }) => written),
  };
}

/** The one known name that this one probably means, to be confirmed by the user. */
export function nearMiss(name: string, known: readonly string[]): string | null {
  const [only = null, other] = nameMatcher(known).meanings(name);
  return other === undefined ? only : null;
}
