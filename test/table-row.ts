import { COUNTS } from '../src/core/league/totals';

/** A row's figures as tables print them: played, won, drawn, lost, goals for and against, and points. */
export const figuresOf = (row) => [...COUNTS, 'points'].map((figure) => row[figure]);
