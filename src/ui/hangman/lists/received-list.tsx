import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { hangmanText } from '../../../i18n/hangman';
import { hangmanListsText } from '../../../i18n/hangman-lists';
import { app } from '../../../state/app';
import { type ReceiveProblem, receiveList } from '../../../state/arcade/list-links';
import { hangmanHref } from '../../arcade-routes';
import { redirect } from '../../router';

/** Where a list's link leads: it keeps the list and gives way to the game, or says what is wrong with the link. */
export function ReceivedList({ payload }: { readonly payload: string }): VNode {
  const t = hangmanListsText();
  const problem = useSignal<ReceiveProblem | null>(null);
  useEffect(() => {
    let isShown = true;
    receiveList(app, payload).then((found) => {
      problem.value = found;
      if (isShown && !found) redirect(hangmanHref());
    });
    return () => {
      isShown = false;
    };
  }, [payload, problem]);
  if (!problem.value) return <p class="notice">{t.opening}</p>;
  return (
    <div class="notice warning stack" role="alert">
      <p>{{ ...hangmanText().problems, ...t.linkProblems }[problem.value]}</p>
      <a class="button" href={hangmanHref()}>
        {hangmanText().playAnother}
      </a>
    </div>
  );
}
