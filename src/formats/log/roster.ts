import { clubKey } from '../../core/league/names/club-identity';
import { nameInLabel } from './syntax';

/** The clubs of a log, numbered in the order of its list. */
export class Roster {
  readonly names: string[] = [];
  private readonly byLabel = new Map<string, number>();
  private readonly byKey = new Map<string, number>();

  constructor(labels: readonly string[]) {
    for (const label of labels)
      if (!this.byLabel.has(label)) this.byLabel.set(label, this.add(nameInLabel(label)));
  }

  add(name: string): number {
    const id = this.names.push(name) - 1;
    if (!this.byKey.has(clubKey(name))) this.byKey.set(clubKey(name), id);
    return id;
  }

  /** The club written so, or else spelt nearly so by somebody's hand. */
  find(label: string): number | undefined {
    return this.byLabel.get(label) ?? this.byKey.get(clubKey(nameInLabel(label)));
  }
}
