/** Whether decoded bytes are text at all, rather than a photo or some other binary file. */
export function looksLikeText(text: string): boolean {
  const start = text.slice(0, 4000);
  const controls = start.replace(/[\t\n\f\r]/g, '').match(/\p{Cc}/gu) ?? [];
  return controls.length <= 1 + start.length / 200;
}

export function splitLines(text: string, most?: number): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/, most);
}
