import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { associationText } from '../../../i18n/association';
import { shareText } from '../../../i18n/share';
import { app } from '../../../state/app';
import { PUBLISHED_FILE, publishedOf } from '../../../state/league/published';
import {
  crestOnlyOnSite,
  markPublished,
  publishable,
  publishedFile,
} from '../../../state/league/share/publishing';
import { SubmitButton } from '../../kit/buttons';
import { bound, Checkbox, ErrorText } from '../../kit/fields';
import { saveFile } from '../../kit/save-file';
import { type Closable, Sheet } from '../../kit/sheet';
import type { OpenProps } from '../widgets/changes';
import { progressOf } from '../widgets/progress';

/** Gives one file with the teams chosen, already under the name that the site looks for. */
export function PublishSheet({ open, close }: OpenProps & Closable): VNode {
  const [t, { publish: words }] = [shareText(), associationText()];
  const all = publishable(app, open);
  const ticks = useSignal<Readonly<Record<string, boolean>>>({});
  const keepsCrest = useSignal(true);
  const chosen = all.filter(({ league, isSuggested }) => ticks.value[league.id] ?? isSuggested);
  const diverged = chosen.filter(({ lacksChanges }) => lacksChanges).map(({ league }) => league.name);
  const isSiteUnseen = ['offline', 'server-error'].includes(publishedOf(app).check.value);
  const download = async (): Promise<void> => {
    const content = publishedFile(app, open, chosen, keepsCrest.value);
    const file = content && { name: PUBLISHED_FILE, type: 'application/octet-stream', content };
    if (file && (await saveFile(file, t.downloaded))) await markPublished(app, chosen);
  };
  const actions = (
    <>
      <ErrorText text={chosen.length === 0 && words.noneChosen} />
      <SubmitButton icon={Download} label={t.downloadFile(PUBLISHED_FILE)} />
    </>
  );
  return (
    <Sheet title={t.publish} close={close} onSubmit={download} actions={actions}>
      {diverged.length > 0 && <p class="notice warning">{words.diverged(diverged.join(', '))}</p>}
      {isSiteUnseen && <p class="notice warning">{words.siteUnseen}</p>}
      {(all.length > 1 || all[0]?.key === null) && (
        <fieldset class="field">
          <legend>{words.teams}</legend>
          <div class="card list">
            {all.map((team) => (
              <Checkbox
                key={team.league.id}
                checked={chosen.includes(team)}
                onChange={(isTicked) => {
                  ticks.value = { ...ticks.value, [team.league.id]: isTicked };
                }}
              >
                <span>
                  {team.league.name}{' '}
                  <small>
                    {[progressOf(team.league), !team.key && words.asOnSite].filter(Boolean).join(' · ')}
                  </small>
                </span>
              </Checkbox>
            ))}
          </div>
        </fieldset>
      )}
      {crestOnlyOnSite(app, open) && (
        <Checkbox checked={keepsCrest.value} onChange={bound(keepsCrest).onChange}>
          {words.keepCrest}
        </Checkbox>
      )}
      <ol class="stack steps">
        {t.publishSteps(PUBLISHED_FILE).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {chosen.length > 0 && <p class="notice">{t.publishEffect(app.site.address, chosen.length)}</p>}
    </Sheet>
  );
}
