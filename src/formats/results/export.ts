import type { Language } from '../../core/language';
import { matchesAfterWithdrawals } from '../../core/league/counted-matches';
import { clubNames, type League } from '../../core/league/league';
import { byRound } from '../../core/league/rounds';
import { computeTable } from '../../core/league/table';
import { COUNTS, goalDifference } from '../../core/league/totals';
import { makeCsv } from '../export/csv';
import { settlementFields } from '../log/syntax';
import { WORDS } from '../log/words';

const TABLE_HEADERS: Record<Language, string> = {
  'pt-PT': 'Pos,Clube,J,V,E,D,GM,GS,DG,Pts',
  'pt-BR': 'Pos,Time,J,V,E,D,GP,GC,SG,Pts',
  en: 'Pos,Club,P,W,D,L,GF,GA,GD,Pts',
};

// Each club's goals have a column of their own: Excel would take "2-1" for the 2nd of January.
const RESULTS_HEADERS: Record<Language, string> = {
  'pt-PT': 'Jornada,Data,Hora,Casa,Golos casa,Golos fora,Fora,Estado,Campo',
  'pt-BR': 'Rodada,Data,Hora,Mandante,Gols mandante,Gols visitante,Visitante,Situação,Local',
  en: 'Round,Date,Time,Home,Home goals,Away goals,Away,Status,Ground',
};

/** `locale` is the device's, which decides the separator that its Excel expects. Unknown figures are blank. */
export function tableCsv(league: League, language: Language, locale: string = language): string {
  const rows = computeTable(league).rows.map((row) => {
    const figures = [...COUNTS.map((figure) => row[figure]), goalDifference(row), row.points];
    return [row.position, row.name, ...figures.map((figure) => figure ?? '')];
  });
  return makeCsv([TABLE_HEADERS[language].split(','), ...rows], locale);
}

/** The matches as they count for the table. Dates are YYYY-MM-DD, which Excel reads alike in every locale. */
export function resultsCsv(
  league: League,
  language: Language,
  locale: string = language,
  roundName: (round: number) => string | number = Number,
): string {
  const nameOf = clubNames(league);
  const rows = [...byRound(matchesAfterWithdrawals(league)).values()].flat().map((match) => {
    const { round, date, time, home, away, score, status, ground } = match;
    const remark =
      status === 'played' || status === 'scheduled'
        ? settlementFields(match, WORDS[language]).join(', ')
        : WORDS[language][status];
    const cells = [
      roundName(round),
      date,
      time,
      nameOf(home),
      score?.[0],
      score?.[1],
      nameOf(away),
      remark,
      ground,
    ];
    return cells.map((cell) => cell ?? '');
  });
  return makeCsv([RESULTS_HEADERS[language].split(','), ...rows], locale);
}
