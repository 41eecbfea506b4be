import type { VNode } from 'preact';
import { DEFAULT_COLOUR } from '../../core/association/association';
import { shadeOf } from '../../core/colours';
import { type Badge, badgeFor, badgeOf } from '../../core/league/badges';
import { usualWhen } from '../../core/league/round-dates';
import { reachedRound } from '../../core/league/rounds';
import { formatDay } from '../../i18n/dates';
import { shellText } from '../../i18n/shell';
import { tvText } from '../../i18n/tv';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { followedClub } from '../../state/league/following';
import type { Slide, TeamSlide } from '../../state/tv/slides';
import type { Tv } from '../../state/tv/tv';
import { lazy } from '../kit/lazy';
import { Shield } from '../league/widgets/badge';
import { roundName } from '../league/widgets/cup-code';
import { adjustmentNote } from '../league/widgets/footnotes';
import { roundHeld } from '../league/widgets/progress';
import { legendOf } from '../league/widgets/zone-legend';
import { viewName } from '../scores/board-names';
import { Matches } from './matches';
import { AddressPanel, ClubPanel, LeaderPanel } from './side-panels';
import { ClubTable, PlayerTable } from './tables';
import './slide.css';

const Bracket = lazy(() => import('./bracket').then((code) => code.Bracket));

function subjectOf(slide: TeamSlide): string[] {
  const t = tvText();
  if (slide.kind === 'bracket') return [t.bracket];
  if (slide.kind === 'table')
    return slide.group === null ? [t.table, roundHeld(reachedRound(slide.league))] : [t.group(slide.group)];
  const { date } = usualWhen(slide.matches);
  return [t[slide.kind], roundName(slide.team.league, slide.round), date ? formatDay(date, 'weekday') : ''];
}

function Content({ slide, title }: { readonly slide: Slide; readonly title: string }): VNode {
  if (slide.kind === 'board') return <PlayerTable slide={slide} label={title} />;
  if (slide.kind === 'table') return <ClubTable slide={slide} />;
  return slide.kind === 'bracket' ? <Bracket slide={slide} /> : <Matches slide={slide} />;
}

/** What the colours beside the places mean, and the points that these rows did not win on the pitch. */
function TableNotes({
  slide: { league, table, rows },
}: {
  readonly slide: TeamSlide & { kind: 'table' };
}): VNode {
  const adjustments = league.adjustments.filter(
    ({ club, origin }) => origin === 'ruling' && rows.some((row) => row.club === club),
  );
  return (
    <p class="tv-notes">
      {legendOf(league, table).map(({ zone, name }) => (
        <span key={zone} class={zone}>
          {name}
        </span>
      ))}
      {adjustments.map((adjustment) => adjustmentNote(league, adjustment)).join(' · ')}
    </p>
  );
}

export function SlideView({ tv, slide }: { readonly tv: Tv; readonly slide: Slide }): VNode {
  const team = slide.kind === 'board' ? null : slide.team;
  const association = team ? team.association : tv.association.value;
  const club = team && followedClub(app, team);
  const title =
    slide.kind === 'board' ? viewName(arcadeOf(app).scores.value, slide.board) : slide.team.league.name;
  const badge: Badge =
    team && club !== null
      ? badgeOf(team.league, club, association)
      : badgeFor(association?.name || title, association ?? { colour: DEFAULT_COLOUR });
  const subject = [
    ...(slide.kind === 'board' ? [shellText().scores] : subjectOf(slide)),
    slide.pages > 1 && tvText().page(slide.page, slide.pages),
  ];
  const address = tv.address.value;
  const colours = {
    '--club': badge.colour,
    '--club-shade': shadeOf(badge.colour, 0.28),
    '--club-ink': badge.ink,
  };
  return (
    <div class="tv-slide" style={colours}>
      <header>
        <Shield badge={badge} />
        <div class="grow">
          <h1>{title}</h1>
          <h2>{subject.filter(Boolean).join(' · ')}</h2>
        </div>
        <p>{association?.name}</p>
      </header>
      <div key={slide.key} class="tv-content">
        <Content slide={slide} title={title} />
        {slide.kind === 'table' && <TableNotes slide={slide} />}
      </div>
      {slide.kind !== 'bracket' && (
        <div class="tv-side">
          {team && club !== null && <ClubPanel team={team} club={club} />}
          {slide.kind === 'board' && <LeaderPanel board={slide.board} />}
          {address && <AddressPanel address={address} />}
        </div>
      )}
    </div>
  );
}
