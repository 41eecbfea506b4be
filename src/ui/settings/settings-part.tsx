import type { VNode } from 'preact';
import { shellText } from '../../i18n/shell';
import { Screen } from '../kit/screen';

export function SettingsPart(): VNode {
  return <Screen title={shellText().settings}>{null}</Screen>;
}
