import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { choosePlayer, playWithoutName, waitingPoints } from '../../core/hangman/players';
import { ok } from '../../core/result';
import { hangmanText } from '../../i18n/hangman';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { Button, SubmitButton } from '../kit/buttons';
import { type Closable, Sheet } from '../kit/sheet';
import { NameField } from '../scores/name-field';

export function PlayerSheet({ close }: Closable): VNode {
  const t = hangmanMenuText().player;
  const name = useSignal('');
  const error = useSignal<string | null>(null);
  const scores = arcadeOf(app).scores.value;
  const waiting = waitingPoints(arcadeOf(app).current.value);

  const choose = async (): Promise<void> => {
    const outcome = await arcadeOf(app).change((arcade) => choosePlayer(arcade, name.peek()));
    if (outcome.ok) close();
    else error.value = scoresText().problems[outcome.problem];
  };
  const leave = async (): Promise<void> => {
    await arcadeOf(app).change((arcade) => ok(playWithoutName(arcade)));
    close();
  };
  const actions = (
    <>
      <SubmitButton label={t.itIsMe} />
      {scores.player !== null && <Button label={t.withoutName} onClick={leave} />}
    </>
  );
  return (
    <Sheet title={hangmanText().whoPlays} close={close} onSubmit={choose} actions={actions}>
      <p class="notice">
        {waiting > 0 ? t.waiting(waiting) : scores.player === null ? t.whyName : t.nowPlaying(scores.player)}
      </p>
      <NameField label={t.yourName} value={name} error={error.value} onPick={choose} />
    </Sheet>
  );
}
