import type { FunctionComponent, VNode } from 'preact';
import { formatNumber } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { Button } from '../kit/buttons';
import { isWide, Screen } from '../kit/screen';
import { route } from '../router';
import { SCORES_VIEWS, scoresHref } from '../routes';
import { Board, withForms } from './board';
import { History } from './history';
import { Mondays, shownMonday } from './mondays';
import './scores.css';

const RECENT_CHANGES = 6;

function MainBoard(): VNode {
  const t = scoresText();
  return (
    <div class="stack">
      <Board label={t.main} rows={arcadeOf(app).ranking.value} empty={t.emptyBoard} day={null} />
      <p class="muted">{t.mondayRule}</p>
    </div>
  );
}

function ScoresPart(): VNode {
  const t = scoresText();
  const { view, day } = route.value.part === 'scores' ? route.value : { view: 'main', day: null };
  const monday = view === 'mondays' ? shownMonday(day) : null;
  const players = arcadeOf(app).ranking.value.length;
  const tabs = SCORES_VIEWS.map((name) => ({
    href: scoresHref(name),
    label: t[name],
    current: name === view,
  }));
  return (
    <Screen title={t.title} subtitle={t.players(players, formatNumber(players))} tabs={tabs}>
      <div class="columns">
        {view === 'main' && <MainBoard />}
        {monday && <Mondays monday={monday} />}
        {view === 'history' && <History />}
        {view !== 'history' && isWide.value && (
          <section class="stack">
            <h2>{t.recent}</h2>
            <History most={RECENT_CHANGES} />
          </section>
        )}
      </div>
      <div class="actions">
        <Button primary label={t.addPoints} onClick={() => withForms((forms) => forms.askPoints(monday))} />
        <Button label={t.newPlayer} onClick={() => withForms((forms) => forms.askNewPlayer(monday))} />
      </div>
    </Screen>
  );
}

export async function loadScoresPart(): Promise<FunctionComponent> {
  await arcadeOf(app).loaded;
  return ScoresPart;
}
