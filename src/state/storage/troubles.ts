import { type ReadonlySignal, signal } from '@preact/signals';
import type { Unreadable } from '../../formats/stored/document';

export interface Trouble<Why> {
  readonly key: string;
  readonly why: Why;
  /** What would be lost, for the user to download. */
  readonly stored: unknown;
}

export interface FailedWrite extends Trouble<'full' | 'unavailable'> {
  answer(retry: boolean): void;
}

/** What went wrong with storage and has to be told to the user. */
export interface Troubles {
  /** Documents that are kept as they are and never written over. */
  readonly unreadable: ReadonlySignal<readonly Trouble<Unreadable>[]>;
  readonly failedWrites: ReadonlySignal<readonly FailedWrite[]>;
  readonly cannotRead: ReadonlySignal<boolean>;
  setUnreadable(key: string, trouble: Trouble<Unreadable> | null): void;
  reportUnavailable(): void;
  askToRetry(trouble: Omit<FailedWrite, 'answer'>): Promise<boolean>;
}

export function createTroubles(): Troubles {
  const unreadable = signal<readonly Trouble<Unreadable>[]>([]);
  const failedWrites = signal<readonly FailedWrite[]>([]);
  const cannotRead = signal(false);
  return {
    unreadable,
    failedWrites,
    cannotRead,
    setUnreadable(key, trouble) {
      const others = unreadable.peek().filter((known) => known.key !== key);
      if (trouble) unreadable.value = [...others, trouble];
      else if (others.length < unreadable.peek().length) unreadable.value = others;
    },
    reportUnavailable() {
      cannotRead.value = true;
    },
    askToRetry: (trouble) =>
      new Promise((resolve) => {
        const failed: FailedWrite = {
          ...trouble,
          answer(retry) {
            failedWrites.value = failedWrites.peek().filter((other) => other !== failed);
            resolve(retry);
          },
        };
        failedWrites.value = [...failedWrites.peek(), failed];
      }),
  };
}
