import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { wordProblem } from '../../core/hangman/game';
import { tidyName } from '../../core/names';
import { fail, type Result } from '../../core/result';
import type { OwnList } from '../../formats/stored/arcade';
import {
  LIST_LIMITS,
  type ListedWord,
  makeListLine,
  parseListLines,
} from '../../formats/word-list/listed-words';
import type { ListLayout } from '../../formats/word-list/shape';
import { textOfFile } from '../../formats/word-list/structured';
import {
  type ListEntry,
  type ListProblem,
  type ListReading,
  readWordList,
} from '../../formats/word-list/word-list';
import type { App } from '../app';
import { isReceived, type KeepProblem, ownListsOf } from './own-lists';

/** A text box any fuller makes typing slow on a phone. */
const MOST_TYPED_CHARACTERS = 30_000;

/** A word list on its way to being kept: typed, pasted, read from a file or opened to be edited. */
export interface ListEditor {
  readonly name: Signal<string>;
  /** Stands in for a name that is not typed: the list's title, if it has one. */
  readonly title: ReadonlySignal<string>;
  readonly text: Signal<string>;
  /** False for a text that is too long for a box, or is no text. Its lines can still be left out. */
  readonly isTypable: ReadonlySignal<boolean>;
  /** The share read so far; null once the entries are those of the text. */
  readonly progress: ReadonlySignal<number | null>;
  readonly problem: ReadonlySignal<ListProblem | null>;
  /** The problem, once it is worth telling: an empty box is no mistake until it is saved. */
  readonly warning: ReadonlySignal<ListProblem | null>;
  readonly layout: ReadonlySignal<ListLayout | null>;
  readonly entries: ReadonlySignal<readonly ListEntry[]>;
  /** The entries that will be kept. */
  readonly words: ReadonlySignal<readonly ListEntry[]>;
  /** It opened with what was typed earlier in this tab and not saved. */
  readonly isResumed: ReadonlySignal<boolean>;
  /** Drops what was typed and not saved. */
  startOver(): void;
  /** Settles once the entries are those of the text. */
  read(): Promise<void>;
  readAs(layout: ListLayout): void;
  isKept(entry: ListEntry): boolean;
  /** Puts an entry back, or leaves it out. */
  choose(entry: ListEntry, isKept: boolean): void;
  /** Gives the list's id. `untitled` names a list with neither name nor title. */
  keep(untitled: string): Promise<Result<string, ListProblem | KeepProblem>>;
}

/** A line with digits or signs must be mended in the text: no keys would spell it. */
export function canBeKept({ word, skip }: ListEntry): boolean {
  return skip === null || wordProblem(word) === null;
}

/** A choice follows its entry as the lines around it are edited. */
function keyOf(entry: ListEntry): string {
  return `${entry.skip}\t${makeListLine(entry)}`;
}

interface Typed {
  readonly name: string;
  readonly text: string;
}

/** What this tab has typed for a list, or for a new one, if it differs from `start`. */
function listDraft(
  { scratch }: App,
  id: string | undefined,
  start: Typed,
): { read(): Typed | null; write(typed: Typed): void } {
  const key = `word-list-${id ?? 'new'}`;
  return {
    read() {
      const { name, text }: Record<string, unknown> = Object(scratch.read(key));
      return typeof name === 'string' && typeof text === 'string' ? { name, text } : null;
    },
    write: (typed) =>
      scratch.write(key, typed.name === start.name && typed.text === start.text ? null : typed),
  };
}

function writtenLine({ word, clue }: ListedWord): string {
  return clue ? `${word} - ${clue}` : word;
}

/** Edits a kept list, previews a file, or begins a new list. */
export function createListEditor(app: App, source?: OwnList | File): ListEditor {
  const file = source instanceof File ? source : undefined;
  const edited = source instanceof File || !source || isReceived(source) ? undefined : source;
  const known = edited && new Map(parseListLines(edited.lines).map((word) => [writtenLine(word), word]));
  const start = { name: edited?.name ?? '', text: [...(known?.keys() ?? [])].join('\n') };
  // Back, Escape and an update all close the editor unasked. A file can simply be opened again.
  const draft = file ? undefined : listDraft(app, edited?.id, start);
  const resumed = draft?.read();

  const name = signal(file?.name.replace(/\.\w+$/, '').slice(0, LIST_LIMITS.name) ?? (resumed ?? start).name);
  const text = signal((resumed ?? start).text);
  const isResumed = signal(Boolean(resumed));
  const isDecoded = signal(!file);
  const reading = signal<ListReading>(fail('empty'));
  const progress = signal<number | null>(null);
  const choices = signal<ReadonlyMap<string, boolean>>(new Map());
  const layout = signal<ListLayout | undefined>(undefined);
  let latest: Promise<void> = Promise.resolve();
  let turn = 0;

  /** In steps, so that the page can paint the progress of a long list. A later reading ends it. */
  async function readText(typed: string, chosen: ListLayout | undefined): Promise<void> {
    const own = ++turn;
    const steps = readWordList(typed, { layout: chosen, known });
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      progress.value = step.value;
      await new Promise((resume) => setTimeout(resume));
      if (own !== turn) return;
    }
    const outcome = step.value;
    batch(() => {
      reading.value = outcome;
      progress.value = null;
    });
  }

  async function readFile(opened: File): Promise<void> {
    if (opened.size > LIST_LIMITS.bytes) {
      reading.value = fail('too-big');
      return;
    }
    progress.value = 0;
    text.value = await textOfFile(new Uint8Array(await opened.arrayBuffer()));
    isDecoded.value = true;
  }

  const decoding = file && readFile(file);
  effect(() => {
    if (isDecoded.value) latest = readText(text.value, layout.value);
  });
  effect(() => {
    if (text.value.length <= MOST_TYPED_CHARACTERS) draft?.write({ name: name.value, text: text.value });
  });
  const read = async (): Promise<void> => {
    await decoding;
    await latest;
  };

  const problem = computed(() => (reading.value.ok ? null : reading.value.problem));
  const entries = computed(() => (reading.value.ok ? reading.value.value.entries : []));
  const isKept = (entry: ListEntry): boolean =>
    (choices.value.size > 0 ? choices.value.get(keyOf(entry)) : undefined) ?? entry.skip === null;
  const words = computed(() => entries.value.filter(isKept));
  const title = computed(() => {
    const [first] = entries.value;
    return first?.skip === 'heading' && !first.clue && !isKept(first)
      ? first.word.slice(0, LIST_LIMITS.name)
      : '';
  });

  const isTypable = computed(
    () =>
      isDecoded.value &&
      text.value.length <= MOST_TYPED_CHARACTERS &&
      !(file && problem.value === 'not-text'),
  );
  const warning = computed(() =>
    progress.value !== null || (problem.value === 'empty' && isTypable.value) ? null : problem.value,
  );
  return {
    name,
    title,
    text,
    progress,
    problem,
    warning,
    entries,
    words,
    isKept,
    isResumed,
    read,
    isTypable,
    layout: computed(() => (reading.value.ok ? reading.value.value.layout : null)),
    startOver: () =>
      batch(() => {
        name.value = start.name;
        text.value = start.text;
        choices.value = new Map();
        isResumed.value = false;
      }),
    readAs(chosen) {
      layout.value = chosen;
    },
    choose(entry, isChosen) {
      if (canBeKept(entry)) choices.value = new Map(choices.peek()).set(keyOf(entry), isChosen);
    },
    async keep(untitled) {
      await read();
      if (words.peek().length === 0) return fail(problem.peek() ?? 'empty');
      const list = { name: tidyName(name.peek()) || title.peek() || untitled, words: words.peek() };
      const kept = await ownListsOf(app).keep(list, edited?.id);
      if (kept.ok) draft?.write(start);
      return kept;
    },
  };
}
