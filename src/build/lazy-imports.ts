import type { Plugin } from 'vite';

/** The build copies this function into the shell, so it must stand alone. */
function importer(): (load: () => Promise<unknown>, styles?: string[], from?: string) => Promise<unknown> {
  const asked = new Map<string, Promise<unknown>>();
  const request = (href: string): Promise<unknown> =>
    new Promise((onload, onerror) =>
      document.head.append(
        Object.assign(document.createElement('link'), {
          rel: 'stylesheet',
          crossOrigin: '',
          href,
          onload,
          onerror,
        }),
      ),
    ).catch(() => {
      asked.delete(href);
      throw new Error(`${href} did not load.`);
    });
  const styled = (href: string): unknown => asked.get(href) ?? asked.set(href, request(href)).get(href);
  return async (load, styles = [], from) =>
    (await Promise.all([load(), ...styles.map((path) => styled(new URL(path, from).href))]))[0];
}

/**
 * Fetches a lazy module beside its styles. Vite's own helper fetches it after them, and is four times the size.
 * Vite also wraps each `(await import()).name` in a function, so a first screen writes `import().then()`.
 */
export function lazyImports(): Plugin {
  return {
    name: 'lazy-imports',
    apply: 'build',
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => `export const __vitePreload = (${importer})();`,
    },
  };
}
