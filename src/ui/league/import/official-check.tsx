import type { VNode } from 'preact';
import { clubNames, type League } from '../../../core/league/league';
import type { OfficialCheck as Check } from '../../../core/league/reconcile/table/official';
import { importText } from '../../../i18n/import';
import { Button } from '../../kit/buttons';
import { Checkbox } from '../../kit/fields';
import { figuresText } from './difference-text';

interface OfficialCheckProps {
  readonly check: Check;
  readonly league: League;
  readonly onAdopt: (adopts: boolean) => void;
}

const MOST_SHOWN_OPEN = 6;

/** Whether the table that would follow is the official one, or else each club that differs and the likely reason. */
export function OfficialCheck({ check, league, onAdopt }: OfficialCheckProps): VNode {
  const t = importText().official;
  const { mismatches, canAdopt, isAdopted, isJoining } = check;
  const nameOf = clubNames(league);
  if (mismatches.length === 0) return <p class="notice">✓ {t.matches}</p>;
  if (check.isOtherSeason)
    return (
      <section class="notice warning stack">
        <h3>{t.otherSeason}</h3>
        <p>{t.otherSeasonHint}</p>
        <Button label={t.thisSeason} onClick={() => onAdopt(false)} />
      </section>
    );
  const adoption = canAdopt && (
    <Checkbox checked={isAdopted} onChange={onAdopt}>
      <span>
        {isJoining ? t.join : t.adopt}
        <br />
        <small>{isJoining ? t.joinHint : t.adoptHint}</small>
      </span>
    </Checkbox>
  );
  if (isJoining) return <>{adoption}</>;
  const causes = [...new Set(mismatches.map(({ cause }) => cause))];
  return (
    <section class="notice warning stack">
      <h3>{t.differs(mismatches.length)}</h3>
      {causes.map((cause) => (
        <details key={cause} open={mismatches.length <= MOST_SHOWN_OPEN}>
          <summary>{t.cause[cause]}</summary>
          <ul class="plain-list">
            {mismatches
              .filter((mismatch) => mismatch.cause === cause)
              .map((mismatch) => (
                <li key={mismatch.club}>
                  <strong>{nameOf(mismatch.club)}</strong> {figuresText(mismatch.figures)}
                </li>
              ))}
          </ul>
        </details>
      ))}
      <p class="muted">{t.arrows}</p>
      {adoption}
    </section>
  );
}
