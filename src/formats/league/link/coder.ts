import type { Channel } from './range-coder';

/** The value when writing; undefined when reading. */
export type Given<Value> = Value | undefined;

/** The link holds more than any league may. */
export class TooLarge extends Error {}

/** The answers so far to one question. Each answer leads to a question of its own, which makes a tree. */
interface Question {
  yes: number;
  asked: number;
  ifYes: Question | null;
  ifNo: Question | null;
}

/** Narrows a topic: each detail has odds of its own. It is passed apart, since joining texts would cost more than the answer. */
type Detail = string | number | boolean;

const LEARNED_BITS = 6;
const MOST_BITS = 34;

/** Applies `change` only when writing. */
export function derive<From, To>(given: Given<From>, change: (value: From) => To): Given<To> {
  return given === undefined ? undefined : change(given);
}

/**
 * Spells values as yes-or-no answers, and learns the odds under each topic so that the usual answer costs next to
 * nothing. Every method writes the value it is given or reads one, and returns it either way: the format is
 * described once for both directions. Reading what no writer wrote may throw a RangeError.
 */
export class Coder {
  private readonly topics = new Map<string, Map<Detail | undefined, Question>>();

  constructor(public channel: Channel) {}

  flag(topic: string, given: Given<boolean>, detail?: Detail): boolean {
    return this.answer([this.firstOn(topic, detail)], given);
  }

  /** A whole number below `count`, all being equally likely. */
  below(count: number, given: Given<number>): number {
    let least = 0;
    for (let left = count; left > 1; ) {
      const half = Math.floor(left / 2);
      const isLow = this.channel(half / left, given === undefined ? given : given < least + half);
      if (!isLow) least += half;
      left = isLow ? half : left - half;
    }
    return least;
  }

  /** A whole number from 0 up, small ones being cheaper: the length of its successor in binary, then the bits. */
  count(topic: string, given: Given<number>, detail?: Detail): number {
    const questions = [this.firstOn(topic, detail)];
    const isRead = given === undefined;
    let bits = 0;
    let least = 0;
    for (; this.answer(questions, isRead ? given : given > 2 * least); least = 2 * least + 1)
      if (++bits > MOST_BITS) throw new RangeError('Number too long');
    const rest = isRead ? given : given - least;
    return least + (bits > LEARNED_BITS ? this.below(least + 1, rest) : this.spell(questions, bits, rest));
  }

  integer(topic: string, given: Given<number>, detail?: Detail): number {
    const folded = this.count(topic, given && (given > 0 ? 2 * given - 1 : -2 * given), detail);
    return folded % 2 === 1 ? (folded + 1) / 2 : 0 - folded / 2;
  }

  /** The odds of any byte are refined by those after the last unit of `text`, and then after its last two. */
  byteAfter(text: string, given: Given<number>): number {
    const questions = [
      this.firstOn('text'),
      this.firstOn('text', text.slice(-1)),
      this.firstOn('texts', text.slice(-2)),
    ];
    return this.spell(questions, 8, given);
  }

  /** Options may be added at the end without changing how the earlier ones are written. */
  oneOf<const Option>(
    topic: string,
    options: readonly Option[],
    given: Given<NoInfer<Option>>,
    detail?: Detail,
  ): Option {
    return optionAt(options, this.count(topic, placeIn(options, given), detail));
  }

  anyOf<Option>(options: readonly Option[], given: Given<Option>): Option {
    return optionAt(options, this.below(options.length, placeIn(options, given)));
  }

  nullable<Value>(
    topic: string,
    given: Given<Value | null>,
    code: (given: Given<Value>) => Value,
  ): Value | null {
    return this.flag('no', given === undefined ? undefined : given === null, topic)
      ? null
      : code(given ?? undefined);
  }

  list<Item>(given: Given<readonly Item[]>, most: number, code: (given: Given<Item>) => Item): Item[] {
    const length = this.count('length', given?.length);
    if (!given && length > most) throw new TooLarge();
    return Array.from({ length }, (_, index) => code(given?.[index]));
  }

  /** The root of a topic's tree. */
  private firstOn(topic: string, detail?: Detail): Question {
    const roots = this.topics.get(topic) ?? new Map<Detail | undefined, Question>();
    const root = roots.get(detail) ?? newQuestion();
    if (root.asked === 0) this.topics.set(topic, roots.set(detail, root));
    return root;
  }

  /** One answer, which moves `questions` on down their trees. A link takes thousands, so it has plain loops. */
  private answer(questions: Question[], given: Given<boolean>): boolean {
    const doubt = questions.length > 1 ? 2 : 0.75;
    let chance = 0.5;
    for (let at = 0; at < questions.length; at++) {
      const { yes, asked } = questions[at] as Question;
      chance = (yes + doubt * chance) / (asked + doubt);
    }
    const answer = this.channel(chance, given);
    for (let at = 0; at < questions.length; at++) {
      const question = questions[at] as Question;
      question.asked++;
      if (answer) question.yes++;
      const next = (answer ? question.ifYes : question.ifNo) ?? newQuestion();
      if (answer) question.ifYes = next;
      else question.ifNo = next;
      questions[at] = next;
    }
    return answer;
  }

  private spell(questions: Question[], bits: number, given: Given<number>): number {
    let value = 0;
    for (let bit = bits - 1; bit >= 0; bit--)
      value =
        2 * value + Number(this.answer(questions, given === undefined ? given : ((given >> bit) & 1) === 1));
    return value;
  }
}

function newQuestion(): Question {
  return { yes: 0, asked: 0, ifYes: null, ifNo: null };
}

function placeIn<Option>(options: readonly Option[], given: Given<Option>): Given<number> {
  return given === undefined ? undefined : options.indexOf(given);
}

function optionAt<Option>(options: readonly Option[], index: number): Option {
  const option = options[index];
  if (option === undefined) throw new RangeError('No such option');
  return option;
}
