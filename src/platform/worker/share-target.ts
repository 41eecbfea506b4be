/** The address that other apps post to, and the cache in which what they sent waits for the page. */
export const SHARE_TARGET = 'shared';

/** In the service worker: keeps the shared file or text, and opens the app on it. */
export async function keepShared(request: Request): Promise<Response> {
  const form = await request.formData();
  const file = form.get('file');
  const isFile = file instanceof File && file.size > 0;
  const content = isFile ? file : [form.get('text'), form.get('url')].filter(Boolean).join('\n');
  const cache = await caches.open(SHARE_TARGET);
  await cache.put(
    SHARE_TARGET,
    new Response(content, { headers: { name: isFile ? encodeURIComponent(file.name) : '' } }),
  );
  return Response.redirect(new URL(`./?${SHARE_TARGET}#/league/files`, request.url), 303);
}

/** In the page: takes what was shared, once. */
export async function takeShared(): Promise<File | string | null> {
  const cache = await caches.open(SHARE_TARGET);
  const response = await cache.match(SHARE_TARGET);
  if (!response) return null;
  const name = decodeURIComponent(response.headers.get('name') ?? '');
  const shared = name ? new File([await response.blob()], name) : await response.text();
  await cache.delete(SHARE_TARGET);
  return shared;
}
