import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Mode } from '../../core/hangman/dealing';
import { type Game, statusOf } from '../../core/hangman/game';
import { earningsOf } from '../../core/hangman/players';
import { blemishesOf, streaksOf } from '../../core/hangman/statistics';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanOf } from '../../state/arcade/hangman';
import { hangmanHref, stickerHref } from '../arcade-routes';
import { Button, LinkButton } from '../kit/buttons';
import { go } from '../router';
import './ending.css';
import { useIsPainted } from '../kit/after-paint';
import { openMenu } from './lazy-menu';
import { Points } from './points';
import { shareResult } from './share';
import { Sticker } from './stickers/sticker';

const PIECES = Array.from({ length: 28 }, (_, index) => (
  <i key={index} style={{ '--piece': index, '--sway': Math.sin(index * 7), '--wait': Math.sin(index * 5) }} />
));

/** It starts above the screen, so the result is painted without waiting for it. */
function Confetti(): VNode {
  return <div class="confetti">{useIsPainted() && PIECES}</div>;
}

interface EndingProps {
  readonly mode: Mode;
  readonly game: Game;
  readonly children?: ComponentChildren;
}

function Earnings({ game }: { readonly game: Game }): VNode {
  const t = hangmanMenuText().ending;
  const { reward } = game;
  if (statusOf(game) === 'lost') return <p>{t.itWas(game.word)}</p>;
  if (!reward) return <p>{game.isReplay ? t.replayed : t.forFun}</p>;
  return <Points game={game} />;
}

function NextSteps({ mode, game }: EndingProps): VNode {
  const t = hangmanMenuText().ending;
  const share = (look: string, label: string): VNode => (
    <Button class={look} label={label} onClick={() => shareResult(game)} />
  );
  const isStaleDaily = game.day !== null && game.day !== arcadeOf(app).today.value;
  const nextMode = isStaleDaily ? 'daily' : 'free';
  const next = (): unknown => (mode === nextMode ? hangmanOf(app).open(mode) : go(hangmanHref(nextMode)));
  const nextLabel = isStaleDaily ? t.todaysFruit : game.number === null ? t.nextWord : t.nextFruit;
  const sharesFirst = game.day !== null && !isStaleDaily;
  return (
    <>
      {sharesFirst && share('button primary', t.share)}
      <Button class={sharesFirst ? 'button' : 'button primary'} label={nextLabel} onClick={next} />
      {!sharesFirst && game.number !== null && share('button', game.day ? t.share : t.challenge)}
    </>
  );
}

export function Ending({ mode, game, children }: EndingProps): VNode {
  const t = hangmanMenuText().ending;
  const card = useRef<HTMLElement>(null);
  const isWon = statusOf(game) === 'won';
  const { current: streak } = streaksOf(arcadeOf(app).current.value.play.daily, arcadeOf(app).today.value);
  useEffect(() => {
    // The keyboard took the focus away with it.
    if (!document.querySelector('dialog')) card.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, []);
  return (
    <section ref={card} class="ending card">
      {isWon && <Confetti />}
      <div class="ending-verdict">
        {game.number !== null && <Sticker fruit={game.word} isFaded={!isWon} />}
        <div>
          <h2>{isWon ? t.praise[blemishesOf(game)] : t.lost}</h2>
          <Earnings game={game} />
          {game.day === null && earningsOf(arcadeOf(app).current.value, game)?.isNewFruit && (
            <a href={stickerHref(game.word)}>{t.newSticker}</a>
          )}
          {game.day !== null && (
            <LinkButton
              label={streak > 0 ? t.streak(streak) : t.tomorrow}
              onClick={() => openMenu('showStatistics')}
            />
          )}
        </div>
      </div>
      <div class="row">{children ?? <NextSteps mode={mode} game={game} />}</div>
    </section>
  );
}
