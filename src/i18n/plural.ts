/** "1 club", "2 clubs": all three languages take the singular for one alone. */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${Math.abs(count) === 1 ? one : many}`;
}
