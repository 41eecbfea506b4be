import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { otherNameOf } from '../../core/hangman/fruit-names';
import { EASY_LINES, FRUIT_LISTS } from '../../core/hangman/numbers';
import { currentAlbum, withOtherNames } from '../../core/hangman/players';
import { hangmanText } from '../../i18n/hangman';
import { hangmanMenuText } from '../../i18n/hangman-menu';
import { app } from '../../state/app';
import { arcadeOf } from '../../state/arcade/arcade';
import { hangmanOf } from '../../state/arcade/hangman';
import { hangmanHref } from '../arcade-routes';
import { LinkButton } from '../kit/buttons';
import { Loading } from '../kit/lazy';
import './album.css';
import { openMenu } from './lazy-menu';
import { Sticker } from './stickers/sticker';

interface PageProps {
  readonly title: string;
  readonly fruits: readonly string[];
  readonly found: ReadonlySet<string>;
  readonly isOpen: boolean;
  /** The sticker that was just won, if this is its page. */
  readonly shown?: string;
}

function Page({ title, fruits, found, isOpen, shown }: PageProps): VNode {
  const t = hangmanMenuText().album;
  const mine = fruits.filter((fruit) => found.has(fruit));
  const missing = fruits.filter((fruit) => !found.has(fruit));
  const latest = useRef<HTMLLIElement>(null);
  useEffect(() => latest.current?.scrollIntoView({ block: 'center' }), []);
  return (
    <details class="album-page" open={isOpen}>
      <summary>
        <h2>{title}</h2>
        <span class="muted">
          {mine.length === fruits.length ? t.complete : t.outOf(mine.length, fruits.length)}
        </span>
        <span class="album-bar" style={{ '--share': `${(100 * mine.length) / fruits.length}%` }} />
      </summary>
      <ul class="stickers">
        {mine.map((fruit) => (
          <li
            key={fruit}
            class="card"
            ref={fruit === shown ? latest : undefined}
            data-new={fruit === shown ? t.isNew : undefined}
          >
            <Sticker fruit={fruit} />
            {fruit}
          </li>
        ))}
        {missing.map((fruit) => (
          <li key={fruit} class="missing" aria-hidden="true">
            <Sticker fruit={fruit} isFaded />?
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Album({ shown }: { readonly shown?: string }): VNode {
  const t = hangmanMenuText().album;
  const lists = useSignal<(readonly string[])[] | null>(null);
  useEffect(() => {
    Promise.all(FRUIT_LISTS.map(hangmanOf(app).fruits)).then((loaded) => (lists.value = loaded));
  }, [lists]);
  if (!lists.value) return <Loading />;

  const [listed = [], english = []] = lists.value;
  const won = currentAlbum(arcadeOf(app).current.value);
  // A fruit that is listed under one country's name only has the name by which it was won.
  const portuguese = listed.map((fruit) => {
    const other = otherNameOf(fruit)?.name;
    return other && won.includes(other) && !listed.includes(other) ? other : fruit;
  });
  const { player } = arcadeOf(app).scores.value;
  const found = withOtherNames(won, portuguese);
  const pages = [
    { title: t.pages.easy, fruits: portuguese.slice(0, EASY_LINES) },
    { title: t.pages.hard, fruits: portuguese.slice(EASY_LINES) },
    { title: t.pages.english, fruits: english },
  ].filter(({ fruits }) => fruits.length > 0);
  const opened = pages.find(({ fruits }) => shown && fruits.includes(shown)) ?? pages[0];
  return (
    <>
      <div class="notice row">
        <p class="album-owner">{found.size === 0 ? t.emptyAlbum : t.albumOf(player, found.size)}</p>
        {found.size === 0 ? (
          <a class="button primary" href={hangmanHref()}>
            {hangmanMenuText().play}
          </a>
        ) : (
          <LinkButton
            label={player === null ? t.sayName : t.otherPlayer}
            onClick={() => openMenu('askPlayer')}
          />
        )}
      </div>
      {pages.length === 0 && <p class="notice warning">{hangmanText().problems['no-list']}</p>}
      {pages.map((page) => (
        <Page
          key={page.title}
          {...page}
          found={found}
          isOpen={page === opened}
          shown={page === opened ? shown : undefined}
        />
      ))}
    </>
  );
}
