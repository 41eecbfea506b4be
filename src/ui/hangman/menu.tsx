import { useSignal } from '@preact/signals';
import { ChartNoAxesColumn, FileText, Hash, Send } from 'lucide-preact';
import type { VNode } from 'preact';
import { gameOf } from '../../core/hangman/dealing';
import { hangmanText } from '../../i18n/hangman';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanOf } from '../../state/arcade/hangman';
import { parsePoints } from '../../state/arcade/points-form';
import { Field } from '../kit/fields';
import { withTexts } from '../kit/lazy';
import { closeSheets, openSheet } from '../kit/overlays';
import { type Closable, Sheet } from '../kit/sheet';
import { go } from '../router';
import { hangmanHref } from '../routes';
import { PlayerSheet } from './player-sheet';
import { shareResult } from './share';
import { StatisticsSheet } from './statistics-sheet';

export function askPlayer(): void {
  openSheet((close) => <PlayerSheet close={close} />);
}

export function showStatistics(): void {
  openSheet((close) => <StatisticsSheet close={close} />);
}

async function showLists(): Promise<void> {
  const { ListsSheet } = await withTexts(import('./lists-sheet'));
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
  const actions = (
    <button type="submit" class="button primary">
      {t.play}
    </button>
  );
  return (
    <Sheet title={t.byNumber} close={close} onSubmit={open} actions={actions}>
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
  const game = opened && gameOf(arcadeOf(app).current.value.play, opened.mode);
  return (
    <Sheet title={hangmanText().menu} close={close}>
      <div class="card list">
        <button type="button" onClick={showStatistics}>
          <ChartNoAxesColumn size={20} /> {t.statistics.title}
        </button>
        {game && game.number !== null && (
          <button type="button" onClick={() => shareResult(game)}>
            <Send size={20} /> {t.sendGame}
          </button>
        )}
        <button type="button" onClick={() => openSheet((closeNumber) => <NumberSheet close={closeNumber} />)}>
          <Hash size={20} /> {t.byNumber}
        </button>
        <button type="button" onClick={showLists}>
          <FileText size={20} /> {t.ownLists}
        </button>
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
