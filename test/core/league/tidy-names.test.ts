import { expect, test } from 'vitest';
import { withUsualCapitals } from '../../../src/core/league/names/tidy-names';

test.each([
  ['Cf Os Moleiros', 'CF Os Moleiros'],
  ['Guia Fc', 'Guia FC'],
  ['Acr Fonte Da Pedra', 'ACR Fonte da Pedra'],
  ['Sc Vale Sad B', 'SC Vale SAD B'],
  ['Gd Foz - A', 'GD Foz - A'],
  ['Sp. Pinheiral', 'Sp. Pinheiral'],
  ['Rio Ave', 'Rio Ave'],
  ['União da Várzea', 'União da Várzea'],
])('%s is written %s', (name, tidied) => {
  expect(withUsualCapitals(name)).toBe(tidied);
});
