import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { openSheet } from './overlays';
import { type Closable, Sheet } from './sheet';
import { SheetButtons } from './sheet-buttons';

interface Question {
  readonly title: string;
  readonly text: string;
  /** The button that agrees, named for what it does. */
  readonly yes: string;
  readonly danger?: boolean;
}

/** What a sheet that asks something is given. Answering closes it. */
export interface Asking<Answer> extends Closable {
  readonly answer: (answer: Answer) => void;
}

function UntilGone({ onGone, children }: { readonly onGone: () => void; readonly children: VNode }): VNode {
  useEffect(() => onGone, [onGone]);
  return children;
}

/** Opens a sheet and waits for its answer. However it goes away without one, the answer is null. */
export function askInSheet<Answer>(render: (asking: Asking<Answer>) => VNode): Promise<Answer | null> {
  return new Promise((resolve) =>
    openSheet((close) => {
      const answer = (given: Answer): void => {
        resolve(given);
        close();
      };
      return <UntilGone onGone={() => resolve(null)}>{render({ answer, close })}</UntilGone>;
    }),
  );
}

function Confirm({ title, text, yes, danger, answer, close }: Question & Asking<true>): VNode {
  const actions = <SheetButtons close={close} label={yes} danger={danger} />;
  return (
    <Sheet title={title} close={close} onSubmit={() => answer(true)} actions={actions}>
      <p>{text}</p>
    </Sheet>
  );
}

export async function confirm(question: Question): Promise<boolean> {
  return (await askInSheet<true>((asking) => <Confirm {...question} {...asking} />)) ?? false;
}
