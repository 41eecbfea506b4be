export default {
  copied: 'Copied. Paste it into a message.',
  copyByHand: 'Copy this text and paste it into a message',
};
