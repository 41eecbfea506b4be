import { expect, test } from 'vitest';
import { showLanguage } from '../../src/i18n/catalogue';
import { startApp } from '../../src/state/app';
import { dismissToast, toast } from '../../src/ui/kit/overlays';
import { sendPicture } from '../../src/ui/picture/send-picture';
import { createDevice } from '../state/device';

const DRAWING = { file: Promise.resolve({ name: 'a.png', type: 'image/png', content: '' }) };

test('the link is offered alone when a chat app may cut the caption that it ends', async () => {
  await showLanguage('en');
  const sent = [];
  const share = async (...parts) => sent.push(parts.at(-1)) && 'shared';
  startApp({ ...createDevice().openTab(), outbox: { share } });
  dismissToast();
  const link = 'https://clube.example/#/view/'.padEnd(1_019, 'a');

  await sendPicture(DRAWING, 'Won', link);
  expect([sent[0].length, toast.value]).toEqual([1_024, null]);
  await sendPicture(DRAWING, 'Lost', link);
  expect(toast.value.action.label).toBe('Send link');
  await toast.value.action.run();
  expect(sent.slice(1)).toEqual([`Lost\n\n${link}`, link]);
});
