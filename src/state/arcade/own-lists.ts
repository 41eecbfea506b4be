import { computed, type ReadonlySignal } from '@preact/signals';
import { fail, ok, type Result } from '../../core/result';
import { without } from '../../core/scores/dictionary';
import { OWN_LISTS_KEY, type OwnList, ownListsKind } from '../../formats/stored/arcade';
import type { ListLayout } from '../../formats/word-list/shape';
import { rowsOfWorkbook } from '../../formats/word-list/structured';
import {
  LIST_LIMITS,
  type ListedWord,
  type ListReading,
  readWordList,
} from '../../formats/word-list/word-list';
import { onePerApp } from '../app';
import { arcadeOf, type NotSaved } from './arcade';

export interface OwnLists {
  readonly lists: ReadonlySignal<readonly OwnList[]>;
  /** None for a list that is gone. */
  lines(id: string): Promise<string[]>;
  /** Gives the new list's id. */
  keep(name: string, words: readonly ListedWord[]): Promise<Result<string, 'too-many-lists' | NotSaved>>;
  /** Deletes a list, with its game. */
  discard(id: string): Promise<void>;
}

/** Reads in steps, so that the page can paint the progress of a long list. */
export async function readListFile(
  file: Blob,
  onProgress: (done: number) => void,
  layout?: ListLayout,
): Promise<ListReading> {
  if (file.size > LIST_LIMITS.bytes) return fail('too-big');
  const steps = readWordList(await rowsOfWorkbook(new Uint8Array(await file.arrayBuffer())), layout);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onProgress(step.value);
    await new Promise((resume) => setTimeout(resume));
  }
}

export const ownListsOf = onePerApp((app): OwnLists => {
  const stored = app.documents.open(OWN_LISTS_KEY, ownListsKind);
  return {
    lists: computed(() => stored.data.value ?? []),
    lines: (id) =>
      stored.loaded.then(
        () =>
          stored.data
            .peek()
            ?.find((list) => list.id === id)
            ?.lines.split('\n') ?? [],
      ),
    async keep(name, words) {
      const id = `list-${app.now().getTime().toString(36)}${app.random().toString(36).slice(2, 8)}`;
      const lines = words.map(({ word, clue }) => (clue ? `${word}\t${clue}` : word)).join('\n');
      let isFull = false;
      const isSaved = await stored.change((lists) => {
        isFull = (lists?.length ?? 0) >= LIST_LIMITS.lists;
        return isFull ? lists : [...(lists ?? []), { id, name, count: words.length, lines }];
      });
      if (!isSaved) return fail('not-saved');
      return isFull ? fail('too-many-lists') : ok(id);
    },
    async discard(id) {
      if (!(await stored.change((lists) => lists?.filter((list) => list.id !== id) ?? null))) return;
      await arcadeOf(app).change(({ scores, play }) => {
        const games = play.games.filter(({ slot }) => slot !== id);
        return ok({ scores, play: { ...play, games, drawn: without(play.drawn, id) } });
      });
    },
  };
});
