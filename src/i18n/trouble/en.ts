export default {
  notSaved: 'This change was not saved',
  failure: {
    full: 'This device has no space left. Free some and try again, or download the change to keep it.',
    unavailable: 'The browser would not store it. Try again, or download the change to keep it.',
  },
  restoreAdvice: 'The downloaded file opens in Settings, under “Restore a backup”.',
  retry: 'Try again',
  download: 'Download the data',
  cannotRead:
    'The browser is not letting Salão read its data, as happens in some private windows. Nothing was erased.',
  unreadable: {
    newer:
      'Some data here was saved by a newer version of Salão. It is kept untouched: reload while online to update.',
    corrupt:
      'Some data on this device is damaged and cannot be opened. It is kept untouched, and you can download it.',
  },
  discard: 'Erase it',
  discardTitle: 'Erase the data that cannot be opened?',
  discardWarning: 'This cannot be undone. Download it first: it may be possible to repair it.',
  rescueName: 'salao-rescue',
};
