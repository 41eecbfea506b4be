import { counted } from '../plural';

export default {
  schedule: 'Schedule of the day',
  filter: 'Filter: home, away, other rounds, form',
  adjustment: (club: string, signed: string, size: number) =>
    `${club}: ${signed} ${size === 1 ? 'point' : 'points'}`,
  origin: { ruling: '', file: 'as the opened table had it', carried: 'carried over' },
  hidden: (round: number) =>
    `The league began from totals after round ${round}. The matches inside them are unknown, so they are not shown here.`,
  unknownFigures: '“?” is a figure that the opened table did not have.',
  outstanding: (count: number) => counted(count, 'match outstanding', 'matches outstanding'),
  seeTies: (count: number) =>
    count === 1 ? 'See how the tie is broken' : `See how the ${count} ties are broken`,
  follow: {
    first: 'Follow a club',
    label: 'Club to follow',
    hint: 'It is remembered on this device, and changes nothing for anyone else.',
    none: 'None',
    chooseOurs: 'Choose our club',
  },
  ties: {
    ahead: (above: string, below: string, why: string) => `${above} ahead of ${below}: ${why}.`,
    figures: (criterion: string, above: string, below: string) => `${criterion} (${above} to ${below})`,
    among: (criterion: string, clubs: number) => `${criterion} among the ${clubs} clubs`,
    fileOrder: 'the order of the opened table, until one of them plays',
    hand: 'ordered by hand',
    nothing: (above: string, below: string) =>
      `Nothing separates ${above} and ${below}: they share the position.`,
    criterion: {
      'h2h-points': 'head-to-head points',
      'h2h-goal-difference': 'head-to-head goal difference',
      'h2h-goals': 'head-to-head goals',
      'h2h-away-goals': 'head-to-head away goals',
      'h2h-points-two-clubs': 'head-to-head points, between two clubs only',
      'goal-difference': 'goal difference',
      'goal-average': 'goal average',
      wins: 'wins',
      'goals-for': 'goals scored',
      'fewest-played': 'fewer games played',
      'fewest-against': 'fewest goals conceded',
    },
  },
};
