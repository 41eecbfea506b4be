import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { clubNames, type Match } from '../../../core/league/league';
import { LIMITS } from '../../../core/league/limits';
import { isSameScorer } from '../../../core/league/scorers/versions';
import { scorersText } from '../../../i18n/scorers';
import { createScorersEntry, type Player, type SideEntry } from '../../../state/league/entry/scorers-entry';
import type { OwnLeague } from '../../../state/league/open-league';
import { Button, IconButton } from '../../kit/buttons';
import { Field } from '../../kit/fields';
import { openSheet } from '../../kit/overlays';
import { type Closable, Sheet } from '../../kit/sheet';
import { SheetButtons } from '../../kit/sheet-buttons';
import { confirmChange, type OwnProps } from '../widgets/changes';
import { scoreOf } from '../widgets/match-note';
import './scorers.css';

/** A tap on the name gives the player a goal, and nothing moves under the finger. */
function PlayerChip({ side, player }: { readonly side: SideEntry; readonly player: Player }): VNode {
  const t = scorersText();
  const goals = side.scorers.value.find((scorer) => isSameScorer(scorer, player))?.goals ?? 0;
  const name = player.own ? t.ownGoal(player.name) : player.name;
  return (
    <li class={goals > 0 ? 'has-scored' : undefined}>
      <button type="button" aria-label={t.addGoal(name, goals)} onClick={() => side.addGoal(player)}>
        <span class="grow">{name}</span> {goals > 0 ? <strong>{goals}</strong> : <Plus size={16} />}
      </button>
      {goals > 0 && (
        <IconButton
          icon={Minus}
          size={18}
          label={t.removeGoal(name)}
          onClick={({ currentTarget }) => {
            if (goals === 1) currentTarget.parentElement?.querySelector('button')?.focus();
            side.removeGoal(player);
          }}
        />
      )}
    </li>
  );
}

function Side({ side, name }: { readonly side: SideEntry; readonly name: string }): VNode {
  const t = scorersText();
  const id = useId();
  const { scored, typed } = side;
  const left = side.left.value;
  const addOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || typed.value === '') return;
    event.preventDefault();
    side.addTyped();
  };
  return (
    <section class="stack scorers-side" aria-labelledby={id} onKeyDown={addOnEnter}>
      <div class="row">
        <h3 id={id} class="grow">
          {name}
        </h3>
        <p class={left < 0 ? 'error' : 'muted'} role="status">
          {left < 0 ? t.over(-left) : t.given(scored - left, scored)}
        </p>
      </div>
      <ul class="players">
        {side.players.value.map((player) => (
          <PlayerChip key={`${player.own} ${player.name}`} side={side} player={player} />
        ))}
      </ul>
      {side.isRefused.value && (
        <p class="error" role="alert">
          {t.full(name, scored)}
        </p>
      )}
      {scored > 0 && (
        <div class="new-player">
          <Field label={t.newName} value={typed} maxLength={LIMITS.nameLength} />
          <Button label={t.add} onClick={side.addTyped} />
        </div>
      )}
    </section>
  );
}

function ScorersSheet({ own, match, close }: OwnProps & Closable & { readonly match: Match }): VNode {
  const t = scorersText();
  const entry = useMemo(() => createScorersEntry(own, match), []);
  const nameOf = clubNames(own.league);
  const problem = entry.problem.value;
  const save = async (): Promise<void> => {
    if (!(await entry.save())) return;
    close();
    if (own.undoerOfLast()) confirmChange(own, t.saved);
  };
  return (
    <Sheet
      title={t.title}
      close={close}
      onSubmit={save}
      actions={<SheetButtons close={close} error={problem && t.problem[problem]} />}
    >
      <p class="match">
        <span class="home">{nameOf(match.home)}</span> <strong class="score">{scoreOf(match)}</strong>{' '}
        <span>{nameOf(match.away)}</span>
      </p>
      {match.status !== 'played' && <p class="notice">{t.notPlayed}</p>}
      {match.status === 'played' && entry.sides.length === 0 && <p class="notice">{t.noneOfOurs}</p>}
      {entry.sides.map((side) => (
        <Side key={side.club} side={side} name={nameOf(side.club)} />
      ))}
      <p class="muted">{own.league.publishesScorers ? t.arePublic : t.arePrivate}</p>
    </Sheet>
  );
}

export function openScorers(own: OwnLeague, match: Match): void {
  openSheet((close) => <ScorersSheet own={own} match={match} close={close} />);
}
