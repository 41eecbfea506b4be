import { memoized } from '../../../core/memoized';
import type { KnownClubs } from './known-clubs';
import { isTitle, LIKENESS, likenessOf } from './likeness';
import { Sentences } from './sentence';
import { SHAPE, type Split, splitsOf } from './splits';

/** The best reading of a line. Unless it is `sure`, the lines around it must vouch for it. */
export interface Choice {
  readonly split: Split;
  readonly sure: boolean;
  /** The likeness of its less likely name, and of the other. */
  readonly least: number;
  readonly most: number;
}

export type Chosen = Choice | 'ambiguous' | null;

export function certain(split: Split): Choice {
  return { split, sure: true, least: LIKENESS.known, most: LIKENESS.known };
}

/** Reads one match from a piece of text: by the clubs that it names, or failing that by its shape. */
export class MatchReader {
  readonly sentences: Sentences;
  readonly #byLooks = memoized(likenessOf);
  readonly #splitsOf = memoized(splitsOf);

  constructor(readonly clubs: KnownClubs) {
    this.sentences = new Sentences(clubs);
  }

  likeness(name: string): number {
    return this.clubs.has(name) ? LIKENESS.known : this.#byLooks(name);
  }

  #byShape(text: string): Chosen {
    const choices = this.#splitsOf(text).flatMap((split) => {
      const [home, away] = [this.likeness(split.home), this.likeness(split.away)];
      const [least, most] = [Math.min(home, away), Math.max(home, away)];
      const known = Number(least === LIKENESS.known) + Number(most === LIKENESS.known);
      if (least === LIKENESS.none || (split.shape === SHAPE.guess && known < 2)) return [];
      const inTitle = (name: string): boolean => !this.clubs.has(name) && isTitle(name);
      if (split.shape < SHAPE.score && (inTitle(split.home) || inTitle(split.away))) return [];

      // "Aberto 9-18 Dias Úteis": a score that football hardly sees needs clubs that look like clubs.
      const isFarFetched = split.score && Math.min(...split.score) > 6 && most < LIKENESS.club;
      const isScheduled = Boolean(split.remark ?? split.time ?? split.date);
      const shape = isFarFetched ? SHAPE.dash : Math.max(split.shape, isScheduled ? SHAPE.versus : 0);
      const sure =
        least >= (shape >= SHAPE.versus ? LIKENESS.capitalised : LIKENESS.club) ||
        (shape >= SHAPE.versus && most >= LIKENESS.club);
      const rank = (known === 2 ? 1000 : 0) - split.trimming * 50 + known * 10 + split.shape;
      return { split: { ...split, shape: Math.min(shape, split.shape) }, sure, least, most, rank };
    });
    const [best, second] = choices.sort((a, b) => b.rank - a.rank);
    if (!best) return null;
    return best.rank === second?.rank ? 'ambiguous' : best;
  }

  read(text: string): Chosen {
    const plain = this.sentences.plain(text);
    if (plain) return certain(plain);
    const shaped = this.#byShape(text);
    // "Vila Nova de Cima" may be another club than the league's "Vila Nova", so the user is asked about it.
    const isWhole = (choice: Choice): boolean =>
      choice.sure && choice.least >= LIKENESS.capitalised && choice.split.shape === SHAPE.score;
    if (shaped && shaped !== 'ambiguous' && isWhole(shaped)) return shaped;
    const loose = this.sentences.loose(text);
    return loose ? certain(loose) : shaped;
  }

  /** The clubs of a line that can be read in one way only are known from then on. */
  learnFrom(chosen: Chosen): void {
    if (!chosen || chosen === 'ambiguous' || !chosen.sure || chosen.split.shape < SHAPE.versus) return;
    if (chosen.least < LIKENESS.capitalised && chosen.most === LIKENESS.known) return;
    this.clubs.learn(chosen.split.home);
    this.clubs.learn(chosen.split.away);
  }

  /** However odd its name, whoever plays known clubs both at home and away is a club. */
  learnOpponents(texts: readonly string[]): void {
    const scored = texts.flatMap((text) =>
      this.#splitsOf(text)
        .slice(0, 1)
        .filter(({ shape }) => shape === SHAPE.score),
    );
    const hosts = new Set(scored.flatMap(({ home, away }) => (this.clubs.has(away) ? home : [])));
    for (const { home, away } of scored) if (hosts.has(away) && this.clubs.has(home)) this.clubs.learn(away);
  }
}
