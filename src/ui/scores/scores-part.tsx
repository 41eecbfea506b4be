import type { FunctionComponent, VNode } from 'preact';
import { ALL_TIME, type BoardView } from '../../core/scores/boards';
import { formatNumber } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import { shellText } from '../../i18n/shell';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { scoresHref } from '../arcade-routes';
import { Button } from '../kit/buttons';
import { lazy } from '../kit/lazy';
import { isWide, Screen } from '../kit/screen';
import { route } from '../router';
import { SCORES_VIEWS } from '../routes';
import { Board, withForms } from './board';
import { celebration } from './celebration';
import './scores.css';
import { listed, viewOf } from './shown-board';

const History = lazy(() => import('./history').then((code) => code.History));
const DatedBoard = lazy(() => import('./dated-board').then((code) => code.DatedBoard));
const Games = lazy(() => import('./games').then((code) => code.Games));

const RECENT_CHANGES = 6;

function MainBoard(): VNode {
  const t = scoresText();
  const { boards, entries } = arcadeOf(app).scores.value;
  const feeding = boards.filter(({ feedsMain }) => feedsMain).map(({ name }) => name);
  const waiting = entries.filter(({ player }) => player === null).length;
  return (
    <div class="stack">
      {waiting > 0 && (
        <Button label={t.waiting(waiting)} onClick={() => withForms((forms) => forms.showWaiting())} />
      )}
      <Board label={t.main} view={ALL_TIME} empty={t.emptyBoard} />
      <p class="muted">{t.fedBy([shellText().hangman, ...feeding].join(', '))}</p>
      <p class="muted">{t.mondayRule}</p>
    </div>
  );
}

function Actions({
  view,
  takesPlayers,
}: {
  readonly view: BoardView;
  readonly takesPlayers: boolean;
}): VNode {
  const t = scoresText();
  return (
    <div class="actions">
      <Button primary label={t.addPoints} onClick={() => withForms((forms) => forms.askPoints(view))} />
      {takesPlayers && (
        <Button label={t.newPlayer} onClick={() => withForms((forms) => forms.askNewPlayer(view))} />
      )}
    </div>
  );
}

function ScoresPart(): VNode {
  const t = scoresText();
  const asked = route.value.part === 'scores' ? route.value : null;
  const tab = asked?.view ?? 'main';
  const view = asked && viewOf(asked);
  const players = view ? listed(view).rows.length : Object.keys(arcadeOf(app).scores.value.names).length;
  const tabs = SCORES_VIEWS.map((name) => ({
    href: scoresHref(name),
    label: t[name],
    current: name === tab,
  }));
  const recent = isWide.value && (
    <section class="stack">
      <h2>{t.recent}</h2>
      <History most={RECENT_CHANGES} />
    </section>
  );
  return (
    <Screen title={t.title} subtitle={t.players(players, formatNumber(players))} tabs={tabs} class="scores">
      {tab === 'games' ? (
        <Games view={view}>{recent}</Games>
      ) : (
        <>
          <div class="columns">
            {tab === 'main' ? <MainBoard /> : view ? <DatedBoard view={view} /> : <History />}
            {view && recent}
          </div>
          <Actions view={view ?? ALL_TIME} takesPlayers={tab !== 'month'} />
        </>
      )}
      <div role="status" class="celebration">
        {celebration.value}
      </div>
    </Screen>
  );
}

export async function loadScoresPart(): Promise<FunctionComponent> {
  await arcadeOf(app).loaded;
  return ScoresPart;
}
