import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Game, statusOf, WORD_LIMITS } from '../../core/hangman/game';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { startDuel } from '../../state/arcade/duel';
import { Button, SubmitButton } from '../kit/buttons';
import { Checkbox, Field } from '../kit/fields';
import './duel.css';
import { isWide } from '../kit/screen';
import { Gallows } from './gallows';
import { PlayArea } from './play-area';

function SecretForm({ onStart }: { readonly onStart: () => void }): VNode {
  const t = hangmanMenuText().duel;
  const secret = useSignal('');
  const clue = useSignal('');
  const isShown = useSignal(false);
  const error = useSignal<string | null>(null);
  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    const problem = await startDuel(arcadeOf(app), secret.value, clue.value);
    if (problem) error.value = t.secretProblems[problem];
    else onStart();
  };
  return (
    <form class="duel card padded stack" onSubmit={start} spellcheck={false}>
      <h2>{t.title}</h2>
      <p>{t.duelHow}</p>
      <div class={isShown.value ? undefined : 'masked'}>
        <Field label={t.secret} value={secret} error={error.value} />
        <Checkbox checked={isShown.value} onChange={(checked) => (isShown.value = checked)}>
          {t.showSecret}
        </Checkbox>
      </div>
      <Field label={t.clue} value={clue} maxLength={WORD_LIMITS.clue} />
      <SubmitButton label={t.handOver} />
    </form>
  );
}

export function Duel({ game }: { readonly game: Game | undefined }): VNode {
  const isTyping = useSignal(!game || statusOf(game) !== 'playing');
  useEffect(() => {
    // The form and the game replace each other, and take the focus with them.
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(isTyping.value ? '.duel input' : '.game-controls')?.focus();
  }, [isTyping.value]);
  if (isTyping.value || !game) {
    return (
      <div class={isWide.value ? 'game-table' : undefined}>
        {isWide.value && (
          <div class="chalkboard" aria-hidden="true">
            <div class="chalk-scene">
              <Gallows mistakes={0} isFree />
            </div>
          </div>
        )}
        <SecretForm onStart={() => (isTyping.value = false)} />
      </div>
    );
  }
  return (
    <PlayArea mode="duel" game={game}>
      <Button primary label={hangmanMenuText().duel.swap} onClick={() => (isTyping.value = true)} />
    </PlayArea>
  );
}
