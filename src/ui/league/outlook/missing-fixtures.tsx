import { CalendarDays } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { activeClubs } from '../../../core/league/league';
import { formatNumber } from '../../../i18n/format';
import { outlookText } from '../../../i18n/outlook';
import { withTexts } from '../../kit/lazy';
import { openSheet } from '../../kit/overlays';
import { deskFor } from '../desk';
import type { SetupProps } from '../setup/edit-sheet';
import type { LeagueView, ViewProps } from '../view';

const SETUP = {
  fixtures: async () => (await import('../setup/fixtures-sheet')).FixturesSheet,
  rules: async () => (await import('../setup/rules-sheet')).RulesSheet,
  zones: async () => (await import('../setup/zones-sheet')).ZonesSheet,
} satisfies Record<string, () => Promise<FunctionComponent<SetupProps>>>;

export async function openSetup({ key }: LeagueView, which: keyof typeof SETUP): Promise<void> {
  const Setup = await withTexts(SETUP[which]());
  openSheet((close) => <Setup desk={deskFor(key)} close={close} />);
}

/** Why there is nothing to work out yet, and what to do about it. */
export function MissingFixtures({ view, lead }: ViewProps & { readonly lead?: string }): VNode {
  const t = outlookText().missing;
  const clubs = activeClubs(view.league).length;
  const { legs } = view.league.rules;
  return (
    <section class="card padded stack missing-fixtures">
      <h2>{t.title}</h2>
      <p>{lead ?? t.why(clubs, legs, formatNumber((legs * clubs * (clubs - 1)) / 2))}</p>
      {view.access === 'own' ? (
        <>
          <button type="button" class="button primary" onClick={() => openSetup(view, 'fixtures')}>
            <CalendarDays /> {t.addFixtures}
          </button>
          <div>
            <p class="muted">{t.wrongLegs}</p>
            <button type="button" class="link-button" onClick={() => openSetup(view, 'rules')}>
              {t.setLegs}
            </button>
          </div>
        </>
      ) : (
        <p class="muted">{t.askSecretary}</p>
      )}
    </section>
  );
}
