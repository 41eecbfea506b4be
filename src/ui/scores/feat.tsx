import { Medal, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Feat } from '../../core/scores/feats';
import { ordinal } from '../../i18n/figures';
import { playersText } from '../../i18n/players';
import './feat.css';

const SPARKS = Array.from({ length: 14 }, (_, index) => <i key={index} style={{ '--spark': index }} />);

export function featTitle({ view, rank, isRecord }: Feat): string {
  const t = playersText().feats;
  if (isRecord) return view.period ? t.monthRecord : t.record;
  return (view.period ? t.monthPlace : t.place)(ordinal(rank));
}

export function FeatBanner({ feat, detail }: { readonly feat: Feat; readonly detail: string }): VNode {
  return (
    <div class="feat" data-rank={feat.rank}>
      <span class="feat-prize">
        {feat.isRecord ? <Trophy size={28} /> : <Medal size={28} />}
        {SPARKS}
      </span>
      <p>
        <strong>{featTitle(feat)}</strong> {detail}
      </p>
    </div>
  );
}
