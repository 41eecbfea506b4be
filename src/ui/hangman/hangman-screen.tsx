import { effect } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { gameOf, type Mode } from '../../core/hangman/dealing';
import type { Game } from '../../core/hangman/game';
import { pickLanguage } from '../../core/language';
import { hangmanText } from '../../i18n/hangman';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanOf } from '../../state/arcade/hangman';
import { hangmanHref } from '../arcade-routes';
import { Button, IconButton } from '../kit/buttons';
import { createIcon } from '../kit/create-icon';
import { lazy } from '../kit/lazy';
import { Screen } from '../kit/screen';
import { route } from '../router';
import { HANGMAN_VIEWS, type Route } from '../routes';
import { Corner } from './corner';
import { preloadDrawing } from './drawing';
import './hangman.css';
import { openMenu } from './lazy-menu';
import { PlayArea } from './play-area';

// Drawn here in one path each, which is lighter on the first screen than the library's.
const Person = createIcon([['path', { d: 'M4 21a8 8 0 0 1 16 0m-8-8a5 5 0 1 0-.1 0' }]]);
const Dots = createIcon([['path', { d: 'M5 12h0m7 0h0m7 0h0', 'stroke-width': '4' }]]);

const Album = lazy(() => import('./album').then((code) => code.Album));
const Duel = lazy(() => import('./duel').then((code) => code.Duel));
const ReceivedList = lazy(() => import('./lists/received-list').then((code) => code.ReceivedList));

function currentPage(): Extract<Route, { part: 'hangman' }> {
  return route.value.part === 'hangman' ? route.value : { part: 'hangman', view: 'free' };
}

function useSubtitle(game: Game | undefined): string {
  const t = hangmanText();
  const { player, entries } = arcadeOf(app).scores.value;
  const waiting = useMemo(() => entries.filter((entry) => entry.player === null).length, [entries]);
  const who = player ?? (waiting > 0 && t.waiting(waiting));
  if (!game || game.number === null) return player === null ? who || t.motto : t.playing(player);
  return who ? `${t.number(game.number)} · ${who}` : t.number(game.number);
}

function Playing({ mode, game }: { readonly mode: Mode; readonly game: Game | undefined }): VNode {
  const t = hangmanText();
  const { open, opened } = hangmanOf(app);
  useEffect(() => {
    if (opened.peek()?.mode !== mode) open(mode);
    return () => {
      opened.value = null;
    };
  }, [mode]);
  const problem = opened.value?.mode === mode && opened.value.problem;
  // Another tab may have deleted the list, or restored a backup.
  const isGone = problem === null && !game && mode !== 'duel';
  useEffect(() => {
    if (isGone) open(mode);
  }, [isGone, mode]);
  if (mode === 'duel') return <Duel game={game} />;
  if (!problem) return <PlayArea mode={mode} game={game} corner={<Corner mode={mode} day={game?.day} />} />;
  return (
    <div class="notice warning stack" role="alert">
      <p>{t.problems[problem]}</p>
      {problem === 'no-such-game' ? (
        <a class="button" href={hangmanHref()}>
          {t.playAnother}
        </a>
      ) : (
        <Button label={t.retry} onClick={() => open(mode)} />
      )}
    </div>
  );
}

function HangmanPart(): VNode {
  const t = hangmanText();
  const { view, list, sticker } = currentPage();
  const play = hangmanOf(app).play.value;
  const game =
    view !== 'album' && (view === 'duel' || hangmanOf(app).opened.value?.mode === view)
      ? gameOf(play, view)
      : undefined;
  const tabs = HANGMAN_VIEWS.map((name) => ({
    href: hangmanHref(name),
    label: t.views[name],
    current: name === view,
    alert: name !== 'daily' || arcadeOf(app).today.value in play.daily ? undefined : t.dailyFruit(true),
  }));
  const corner = (
    <div class="corner">
      <IconButton icon={Person} label={t.whoPlays} onClick={() => openMenu('askPlayer')} />
      <IconButton icon={Dots} label={t.menu} onClick={() => openMenu('showMenu')} />
    </div>
  );
  return (
    <Screen title={t.title} subtitle={useSubtitle(game)} corner={corner} tabs={tabs} class="hangman">
      {view === 'album' && <Album shown={sticker} />}
      {view !== 'album' &&
        (list === undefined ? (
          <Playing mode={view} game={game} />
        ) : (
          <ReceivedList key={list} payload={list} />
        ))}
    </Screen>
  );
}

export async function loadHangmanPart(): Promise<FunctionComponent> {
  // The list travels while the database opens, and the first paint is a game.
  hangmanOf(app).fruits('frutas');
  effect(() => {
    hangmanOf(app).language.value = pickLanguage(app.settings.current.value.language, navigator.language);
  });
  const { view, list } = currentPage();
  await Promise.all([arcadeOf(app).loaded, preloadDrawing()]);
  if (view !== 'album' && list === undefined) await hangmanOf(app).open(view);
  return HangmanPart;
}
