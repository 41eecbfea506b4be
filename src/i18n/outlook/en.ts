import { counted } from '../plural';

export default {
  title: 'Where each club can finish',
  finalTitle: 'Where each club finished',
  left: (matches: number) => `${counted(matches, 'match', 'matches')} left to play.`,
  working: 'Working out every way the season can end…',
  range: (best: string, worst: string) => `${best} to ${worst}`,
  key: { now: 'now', range: 'still possible', promoted: 'going up', relegated: 'going down' },
  badge: { champions: 'Champions', promoted: 'Promoted', safe: 'Safe', relegated: 'Relegated' },
  method:
    'Every possible result is counted, and a tie on points may fall either way. A badge appears only when nothing on the pitch can change it.',
  unproved:
    '“?” and a faded end mark a limit that could not be proved: the real range may be narrower, never wider.',
  setZones: 'Say how many go up and down',
  canFinish: (best: string, worst: string) => `Can still finish from ${best} to ${worst}`,
  willFinish: (place: string) => `Will finish ${place}`,
  finished: (place: string) => `Finished ${place}`,
  mostPoints: (matches: number, points: number) =>
    `${counted(matches, 'match', 'matches')} left: at most ${counted(points, 'point', 'points')} in the end.`,
  open: {
    title: 'Can still win the league.',
    promotion: 'Can still go up.',
    relegation: 'Not safe yet.',
  },
  allClubs: 'See every club',
  missing: {
    title: 'The remaining matches are not all known',
    why: (clubs: number, legs: number, matches: string) =>
      `With ${counted(clubs, 'club', 'clubs')} meeting ${legs === 1 ? 'once' : legs === 2 ? 'twice' : `${legs} times`}, the season has ${matches} matches. Until all are in the fixtures, nobody can say how it may end.`,
    noMatches: 'There are no coming matches to try results for.',
    addFixtures: 'Add the fixtures',
    wrongLegs: 'Is the season shorter than that?',
    setLegs: 'Set how often each pair meets',
    askSecretary: 'Whoever keeps this league can add them and share it again.',
  },
  whatIf: {
    intro: 'Try results and watch the table move. Nothing is saved.',
    over: 'The season is over, so there is nothing left to try.',
    seeOutlook: 'See how it ended',
    matches: 'Results to try',
    tried: (count: number) => `Clear ${counted(count, 'result', 'results')}`,
    swipe: (matches: number) => `${counted(matches, 'match', 'matches')}: swipe`,
    wins: 'Wins',
    draw: 'Draw',
    clubWins: (club: string) => `${club} wins`,
    drawBetween: (home: string, away: string) => `Draw between ${home} and ${away}`,
    settled: 'These results would settle',
  },
};
