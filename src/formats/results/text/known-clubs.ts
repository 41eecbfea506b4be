import { type NameMatcher, nameMatcher } from '../../../core/league/names/near-miss';
import { memoized } from '../../../core/memoized';
import { foldText } from '../../../core/names';

/** Where a line names a club. */
export interface Mention {
  readonly start: number;
  readonly end: number;
}

/** A score is one word, so that no name takes half of it. */
const WORD = /\d+[-x:]\d+|[\p{L}\d°]+|\|/gu;
const SCORE = / \d+[-x]\d+ /;
const SMALL_WORD = /^(?:d[aeo]s?|[aeo]s?|the|of)$/i;
const MOST_WORDS = 7;
const STEM = 3;

function wordsIn(text: string): Mention[] {
  const words: Mention[] = [];
  WORD.lastIndex = 0;
  for (let found = WORD.exec(text); found; found = WORD.exec(text)) {
    words.push({ start: found.index, end: WORD.lastIndex });
  }
  return words;
}

/** The clubs that are looked for in a text: the league's, and those that the text's own plain lines name. */
export class KnownClubs {
  /** Each name's key with the marks that close it, as in "F.C." or "(SP)". */
  readonly #tails = new Map<string, string>();
  readonly #found = new Map<string, readonly Mention[]>();
  readonly #beginnings = new Set<string>();
  /** How the words of the league's names begin, which rules out most of a chat's words at once. */
  readonly #stems = new Set<string>();
  readonly #league: NameMatcher | null;
  /** Numbers are kept apart: "Clube 2 2" is not "Clube 22". */
  readonly #fold = memoized((word) => foldText(word.replace('°', 'º')).replace(/^\d+/, '$& '));

  constructor(league: readonly string[]) {
    this.#league = league.length > 0 ? nameMatcher(league) : null;
    for (const name of league) {
      this.learn(name);
      for (const { start, end } of wordsIn(name))
        this.#stems.add(this.#fold(name.slice(start, end)).slice(0, STEM));
    }
  }

  readonly #keyOf = memoized((name) =>
    wordsIn(name).reduce((key, { start, end }) => key + this.#fold(name.slice(start, end)), ''),
  );

  learn(name: string): void {
    const key = this.#keyOf(name);
    if (this.#tails.has(key) || !/\p{L}/u.test(key)) return;
    this.#found.clear();
    this.#tails.set(key, name.slice(wordsIn(name).at(-1)?.end));
    for (let length = 1; length <= key.length; length++) this.#beginnings.add(key.slice(0, length));
  }

  has(name: string): boolean {
    return this.#tails.has(this.#keyOf(name)) && !/^[^\p{L}\d"“(]|[?~]$/u.test(name);
  }

  #exactAt(text: string, words: readonly Mention[], first: number): Mention | null {
    let [key, end] = ['', 0];
    for (let at = first; at < words.length; at++) {
      const word = words[at] as Mention;
      key += this.#fold(text.slice(word.start, word.end));
      if (!this.#beginnings.has(key)) break;
      const tail = this.#tails.get(key);
      if (tail !== undefined) end = word.end + (text.startsWith(tail, word.end) ? tail.length : 0);
    }
    return end > 0 ? { start: words[first]?.start ?? 0, end } : null;
  }

  #shortAt(text: string, words: readonly Mention[], first: number): Mention | null {
    const wordAt = (at: number): string => text.slice(words[at]?.start, words[at]?.end);
    const start = words[first]?.start ?? 0;
    const isInitial = text.charAt(start + 1) === '.';
    if (!this.#league || (SMALL_WORD.test(wordAt(first)) && !isInitial && wordAt(first) !== 'Os'))
      return null;
    let found: Mention | null = null;
    for (let at = first; at < Math.min(words.length, first + MOST_WORDS); at++) {
      const { start: from, end } = words[at] as Mention;
      const gap = at === first ? ' ' : text.slice(words[at - 1]?.end, from);
      // A full stop after a long word ends the sentence.
      if (!/^(?:[ '’/-]|\. ?)$/.test(gap) || (gap === '. ' && wordAt(at - 1).length > 5)) break;
      // "Se o Farense" is not "SE Farense".
      if (gap === ' ' && /^[oa]$/.test(wordAt(at))) break;
      if (/^\d+[-x:]|\|/.test(wordAt(at)) || (at === first && /^\d+$/.test(wordAt(at)))) break;
      if (/^\p{Ll}{4}/u.test(wordAt(at)) && !this.#stems.has(this.#fold(wordAt(at)).slice(0, STEM))) break;
      if (!SMALL_WORD.test(wordAt(at)) && this.#league.shortFor(text.slice(start, end)).length > 0) {
        found = { start, end };
      }
    }
    return found;
  }

  #scan(text: string, find: (words: readonly Mention[], first: number) => Mention | null): Mention[] {
    const words = wordsIn(text);
    const mentions: Mention[] = [];
    let end = 0;
    words.forEach(({ start }, first) => {
      const mention = start < end ? null : find(words, first);
      if (mention) mentions.push(mention);
      end = mention?.end ?? end;
    });
    return mentions;
  }

  /** Whole names, whatever their case, accents and punctuation. */
  exactIn(text: string): readonly Mention[] {
    const score = SCORE.exec(text);
    if (!score) return this.#exactInPart(text);
    // No name crosses a score, and a season repeats what stands on either side of one.
    const after = score.index + score[0].length;
    const shifted = this.#exactInPart(text.slice(after)).map(({ start, end }) => ({
      start: start + after,
      end: end + after,
    }));
    return this.#exactInPart(text.slice(0, score.index)).concat(shifted);
  }

  #exactInPart(text: string): readonly Mention[] {
    const mentions =
      this.#found.get(text) ?? this.#scan(text, (words, first) => this.#exactAt(text, words, first));
    this.#found.set(text, mentions);
    return mentions;
  }

  /** The league's clubs also by their telling words, shortened words or initials. Empty without a league. */
  anyIn(text: string): Mention[] {
    if (!this.#league) return [];
    return this.#scan(text, (words, first) => {
      const [exact, short] = [this.#exactAt(text, words, first), this.#shortAt(text, words, first)];
      return short && short.end > (exact?.end ?? 0) ? short : exact;
    });
  }

  areNamedIn(text: string): boolean {
    return (
      this.exactIn(text).length > 0 ||
      this.anyIn(text).some(({ start, end }) => end - start > 4 || /\p{Lu}/u.test(text.charAt(start)))
    );
  }
}
