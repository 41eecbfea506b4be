import { counted } from '../plural';

export default {
  title: 'Tie-breaks',
  level: (clubs: number, points: number) => `${clubs} clubs on ${counted(points, 'point', 'points')}`,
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
    'fewest-against': 'fewest goals conceded',
  },
  obstacle: {
    'not-all-met': 'Head-to-head does not count yet: they have not all played each other.',
    'season-not-over': 'In this league, head-to-head counts only at the end of the season.',
    'hidden-meetings': 'Head-to-head was skipped: the opening totals do not say how their matches ended.',
    'unknown-figures': 'A criterion was skipped because its figures are unknown.',
  },
  miniTable: 'Matches between them',
  putAbove: (club: string) => `Move ${club} up`,
  ordered: 'Order saved.',
  shareAgain: 'Share the position again',
  keepOrder: 'Settle it in this order',
};
