import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { hasTooFewClubs } from '../../../../core/league/fixtures';
import { activeClubs } from '../../../../core/league/league';
import { formatNumber } from '../../../../i18n/format';
import { seasonText } from '../../../../i18n/season';
import { Button, LinkButton } from '../../../kit/buttons';
import { openSetup } from '../../setup/open-setup';
import { TooFewClubs } from '../../setup/too-few-clubs';
import type { OpenProps } from '../../widgets/changes';

/** Why there is nothing to work out yet, and what to do about it. */
export function MissingFixtures({ open }: OpenProps): VNode {
  const t = seasonText().outlook.missing;
  const clubs = activeClubs(open.league).length;
  const { own } = open;
  const { legs } = open.league.rules;
  if (hasTooFewClubs(open.league)) return <TooFewClubs own={own} />;
  return (
    <section class="card padded stack missing-fixtures">
      <h2>{t.title}</h2>
      <p>{t.why(clubs, legs, formatNumber((legs * clubs * (clubs - 1)) / 2))}</p>
      {own ? (
        <>
          <Button
            primary
            icon={CalendarDays}
            label={t.addFixtures}
            onClick={() => openSetup(own, 'fixtures')}
          />
          <div>
            <p class="muted">{t.wrongLegs}</p>
            <LinkButton label={t.setLegs} onClick={() => openSetup(own, 'rules')} />
          </div>
        </>
      ) : (
        <p class="muted">{t.askSecretary}</p>
      )}
    </section>
  );
}
