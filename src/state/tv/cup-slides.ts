import { type Bracket, bracketOf, type Stage } from '../../core/league/cup/bracket';
import { groupLetter } from '../../core/league/cup/cup';
import { withCupFixtures } from '../../core/league/cup/fixtures';
import { roundInPlay, roundLastPlayed, stagesFrom } from '../../core/league/cup/rounds';
import type { League } from '../../core/league/league';
import type { OpenLeague } from '../league/open-league';
import { matchPages, slidesOf, type TeamContent, type TeamSlide, tablePages } from './slides';

const [STAGES_A_PAGE, TIES_A_PAGE] = [3, 4];

/** From the latest stage with a result, so that a page has both what happened and what it leads to. */
function bracketPages({ stages: all, thirdPlace, isFixed }: Bracket): TeamContent[] {
  const drawn = all.filter(({ ties }) => ties.length > 0);
  const latest = drawn.findLastIndex(({ ties }) => ties.some(({ goals }) => goals));
  const stages = stagesFrom(drawn, latest, STAGES_A_PAGE);
  const pages = Math.ceil(Math.max(0, ...stages.map(({ ties }) => ties.length)) / TIES_A_PAGE);
  const onPage = (page: number): Stage[] =>
    stages.map((stage, column) => {
      const size = isFixed ? TIES_A_PAGE / 2 ** column : TIES_A_PAGE;
      return { ...stage, ties: stage.ties.slice(page * size, (page + 1) * size) };
    });
  const third = thirdPlace && stages.at(-1)?.lastOf === 2 ? [thirdPlace] : [];
  return Array.from({ length: pages }, (_, page) => ({
    kind: 'bracket',
    stages: [...onPage(page), ...third],
    isFixed,
  }));
}

function cupPages(league: League): TeamContent[][] {
  const bracket = bracketOf(league);
  const groups = bracket.groupStage?.groups ?? [];
  const hasKnockoutBegun = bracket.stages.some(({ ties }) => ties.some(({ goals }) => goals));
  const [listed, played, coming] = [withCupFixtures(league), roundLastPlayed(league), roundInPlay(league)];
  return [
    ...groups.map((group) =>
      hasKnockoutBegun ? [] : tablePages(group.league, group.table, groupLetter(group.index)),
    ),
    bracketPages(bracket),
    matchPages(listed, 'results', played),
    matchPages(listed, 'next', coming === played ? null : coming),
  ];
}

export function cupSlides(team: OpenLeague): TeamSlide[] {
  return slidesOf(team, cupPages(team.league));
}
