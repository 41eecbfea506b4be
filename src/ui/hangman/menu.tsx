import { useSignal } from '@preact/signals';
import { ChartNoAxesColumn, FileText, Hash, RotateCcw, Send, TreeDeciduous } from 'lucide-preact';
import type { VNode } from 'preact';
import { gameOf } from '../../core/hangman/dealing';
import { statusOf } from '../../core/hangman/game';
import { hangmanText } from '../../i18n/hangman';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { replayChallenge } from '../../state/arcade/chosen-games';
import { hangmanOf } from '../../state/arcade/hangman';
import { parsePoints } from '../../state/arcade/points-form';
import { hangmanHref } from '../arcade-routes';
import { SubmitButton } from '../kit/buttons';
import { Field } from '../kit/fields';
import { loadForTap } from '../kit/lazy';
import { closeSheets, openSheet } from '../kit/overlays';
import { RowButton } from '../kit/row-button';
import { type Closable, Sheet } from '../kit/sheet';
import { go } from '../router';
import { OptionsSheet } from './options-sheet';
import { PlayerSheet } from './player-sheet';
import { shareResult } from './share';
import { StatisticsSheet } from './statistics-sheet';

export function askPlayer(): void {
  openSheet((close) => <PlayerSheet close={close} />);
}

export function showStatistics(): void {
  openSheet((close) => <StatisticsSheet close={close} />);
}

export async function showLists(): Promise<void> {
  const { ListsSheet } = await loadForTap(import('./lists/lists-sheet'));
  openSheet((close) => <ListsSheet close={close} />);
}

function NumberSheet({ close }: Closable): VNode {
  const t = hangmanMenuText();
  const typed = useSignal('');
  const error = useSignal<string | null>(null);
  const open = (): void => {
    const number = parsePoints(typed.value);
    if (number.ok && number.value >= 0) {
      closeSheets();
      go(hangmanHref(number.value));
    } else error.value = t.notANumber;
  };
  return (
    <Sheet title={t.byNumber} close={close} onSubmit={open} actions={<SubmitButton label={t.play} />}>
      <Field
        label={t.gameNumber}
        value={typed}
        hint={t.numberHint}
        error={error.value}
        inputMode="numeric"
        autofocus
      />
    </Sheet>
  );
}

function MenuSheet({ close }: Closable): VNode {
  const t = hangmanMenuText();
  const opened = hangmanOf(app).opened.value;
  const game = opened && gameOf(hangmanOf(app).play.value, opened.mode);
  return (
    <Sheet title={hangmanText().menu} close={close}>
      <div class="card list">
        <RowButton icon={ChartNoAxesColumn} label={t.statistics.title} onClick={showStatistics} />
        {game && game.number !== null && (
          <RowButton icon={Send} label={t.sendGame} onClick={() => shareResult(game)} />
        )}
        {game && typeof opened.mode === 'number' && statusOf(game) !== 'playing' && (
          <RowButton
            icon={RotateCcw}
            label={t.replay}
            onClick={() => replayChallenge(arcadeOf(app), game).then(close)}
          />
        )}
        <RowButton
          icon={Hash}
          label={t.byNumber}
          onClick={() => openSheet((closeNumber) => <NumberSheet close={closeNumber} />)}
        />
        <RowButton icon={FileText} label={t.ownLists} onClick={showLists} />
        <RowButton
          icon={TreeDeciduous}
          label={t.options.title}
          onClick={() => openSheet((closeOptions) => <OptionsSheet close={closeOptions} />)}
        />
      </div>
      <h3>{t.howToPlay}</h3>
      <p>{t.rules}</p>
      <h3>{t.points}</h3>
      <p>{t.rule}</p>
      <p class="muted">{t.noPoints}</p>
    </Sheet>
  );
}

export function showMenu(): void {
  openSheet((close) => <MenuSheet close={close} />);
}
