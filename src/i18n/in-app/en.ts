export default {
  title: 'The file may not have been saved',
  why: 'Salão is open inside another app, whose browser often ignores downloads.',
  withLeague:
    'Copy this link and open it in Chrome or Safari. It carries the competition, to keep and download there.',
  without:
    'Copy this address and open it in Chrome or Safari. What you entered here stays in this app: a competition travels in its link, under Share.',
  address: 'Address',
  copy: 'Copy',
  copied: 'Copied. Now paste it in the browser.',
  byHand: 'Select the address and copy it by hand.',
};
