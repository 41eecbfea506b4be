import { type Criterion, isHeadToHead } from '../../../core/league/rules';
import type { Standing } from '../../../core/league/table';
import type { TieBreak, Verdict } from '../../../core/league/ties/tie-breaks';
import { formatSigned } from '../../../i18n/figures';
import { formatNumber } from '../../../i18n/format';
import { notesText } from '../../../i18n/notes';

interface Neighbours {
  readonly above: Standing;
  readonly below: Standing;
  readonly verdict: Verdict;
}

export function neighboursIn({ order, verdicts }: TieBreak<Standing>): Neighbours[] {
  return verdicts.flatMap((verdict, index) => {
    const [above, below] = [order[index], order[index + 1]];
    return above && below ? [{ above, below, verdict }] : [];
  });
}

function criterionFigure(criterion: Criterion, figure: number): string {
  return criterion.endsWith('goal-difference') ? formatSigned(figure) : formatNumber(figure);
}

export function tieSentence({ above, below, verdict }: Neighbours): string {
  const t = notesText().ties;
  if (!('figures' in verdict)) {
    if (verdict.by === 'nothing') return t.nothing(above.name, below.name);
    return t.ahead(above.name, below.name, verdict.by === 'hand' ? t.hand : t.fileOrder);
  }
  const { by, figures, among } = verdict;
  const name = t.criterion[by === 'h2h-points-two-clubs' ? 'h2h-points' : by];
  const criterion = isHeadToHead(by) && among.length > 2 ? t.among(name, among.length) : name;
  return t.ahead(
    above.name,
    below.name,
    t.figures(criterion, criterionFigure(by, figures[0]), criterionFigure(by, figures[1])),
  );
}
