import type { VNode } from 'preact';
import { clubNames, type League } from '../../../../core/league/league';
import { certainty } from '../../../../core/league/outlook/certainty';
import { seasonText } from '../../../../i18n/season';
import { CertaintyBadge } from './range-bar';
import { useOutlook } from './use-outlook';

/** The badges that the tried results would bring. */
export function WouldSettle({
  real,
  tried,
}: {
  readonly real: League;
  readonly tried: League;
}): VNode | null {
  const [before, after] = [useOutlook(real), useOutlook(tried)];
  if (!before || !after || before === 'working' || after === 'working') return null;
  const already = new Map(before.map((range) => [range.club, certainty(range, real)]));
  const news = after.filter((range) => ![null, already.get(range.club)].includes(certainty(range, tried)));
  if (news.length === 0) return null;
  const nameOf = clubNames(real);
  return (
    <section class="notice would-settle">
      <strong>{seasonText().outlook.whatIf.settled}</strong>
      {news.map((range) => (
        <p key={range.club}>
          {nameOf(range.club)} <CertaintyBadge league={tried} range={range} />
        </p>
      ))}
    </section>
  );
}
