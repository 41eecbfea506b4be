import type { VNode } from 'preact';
import { settingsText } from '../../i18n/settings';

export function CrashAdvice(): VNode {
  return <p>{settingsText().crashAdvice}</p>;
}
