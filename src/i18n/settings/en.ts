import { counted } from '../plural';

export default {
  language: 'Language',
  browserLanguage: 'Same as the browser',
  theme: 'Theme',
  themes: { system: 'Same as the device', light: 'Light', dark: 'Dark' },
  update: { ready: 'A new version of Salão is ready.', accept: 'Update', later: 'Later' },
  crashAdvice:
    'What you had saved is still on this device. Reload to carry on; if it happens again, download a backup in Settings.',
  backup: {
    title: 'Backup',
    about:
      'Everything in Salão lives only on this device. One file holds it all: competitions, score boards, word lists and settings.',
    download: 'Download backup',
    downloaded: (name: string) => `Downloaded: ${name}.`,
    restore: 'Restore a backup',
    protect: 'Ask the browser to keep the data',
    protected: 'The browser will keep the data even when space runs short.',
    unprotected: 'The browser made no promise. Installing Salão helps, and so does a backup.',
  },
  restore: {
    made: (when: string) => `Made on ${when}. Tick what to restore.`,
    button: 'Restore',
    arcade: (players: number) => `Score boards and hangman (${counted(players, 'player', 'players')})`,
    lists: (lists: number) => `Word lists (${lists})`,
    association: 'The association’s name, colour and crest',
    preferences: 'Language and theme',
    deleted: 'deleted',
    restored: 'Backup restored.',
    nothing: 'Nothing new was ticked, so nothing changed.',
    failed: 'The backup could not be stored, so nothing changed. Free some space and try again.',
    typed: (count: number) => `It also brings ${counted(count, 'score', 'scores')} typed and not yet saved.`,
    presence: {
      new: '',
      same: 'Already here, with nothing new.',
      held: 'Already here. Only what is ticked below changes.',
      differs: 'Replaces what is on this device, for good.',
    },
    unreadable: {
      newer: 'A part was saved by a newer version of Salão and cannot be restored here.',
      corrupt: 'A part is damaged and cannot be restored.',
    },
    problem: {
      'not-a-backup':
        'This is not a Salão backup. A competition’s own files open in League, under Files. Nothing changed.',
      damaged: 'The backup is cut short or damaged. Nothing changed.',
      newer: 'It was made by a newer version of Salão. Reload while online to update. Nothing changed.',
      'too-large': 'It is too large for a backup: the limit is 200 MB. Nothing changed.',
    },
  },
  install: {
    title: 'Install',
    button: 'Install Salão',
    installed: 'Salão is installed on this device, and works offline.',
    prompt: 'Installed, Salão opens from its own icon and the browser guards its data better.',
    menu: 'In the browser’s menu, choose “Install” or “Add to Home screen”. Salão then opens from its own icon, and its data is safer.',
    'in-app':
      'Salão is open inside another app, which can neither install it nor be trusted to save files. In that app’s menu, choose “Open in browser”.',
    ios: 'Safari erases a site’s data after seven days without a visit, unless it is on the Home Screen. Tap Share, then “Add to Home Screen”. The installed app starts empty: download a backup here first, and restore it there.',
  },
  pasteLink: 'Paste a competition’s link',
  keepLeague: 'Keep a competition of your own',
  privacy: 'Salão has no accounts and sends nothing anywhere.',
  storage: {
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
  },
};
