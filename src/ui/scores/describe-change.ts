import type { Change } from '../../core/scores/scores';
import { formatNumber } from '../../i18n/format';
import { scoresText } from '../../i18n/scores';

export function describeChange(change: Change): string {
  const t = scoresText().changes;
  switch (change.kind) {
    case 'points':
    case 'win': {
      const { name, points, joined } = change;
      const size = formatNumber(Math.abs(points));
      if (joined && change.kind === 'points') return t.joined(name, formatNumber(points));
      return points < 0 ? t.lost(name, size) : t.gained(name, size);
    }
    case 'replace':
      return t.replaced(change.name, formatNumber(change.from), formatNumber(change.to));
    case 'rename':
      return t.renamed(change.from, change.to);
    case 'remove':
      return t.removed(change.name);
  }
}
