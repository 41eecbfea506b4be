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

interface ConfirmProps extends Question, Closable {
  readonly answer: (agreed: boolean) => void;
}

function Confirm({ title, text, yes, danger, answer, close }: ConfirmProps): VNode {
  // However the sheet goes away without a yes, the answer is no.
  useEffect(() => () => answer(false), [answer]);
  const agree = (): void => {
    answer(true);
    close();
  };
  const actions = <SheetButtons close={close} label={yes} danger={danger} />;
  return (
    <Sheet title={title} close={close} onSubmit={agree} actions={actions}>
      <p>{text}</p>
    </Sheet>
  );
}

export function confirm(question: Question): Promise<boolean> {
  return new Promise((answer) =>
    openSheet((close) => <Confirm {...question} answer={answer} close={close} />),
  );
}
