import { counted } from '../plural';

export default {
  kept: 'Copy kept on this device.',
  updated: 'Your copy is up to date.',
  changesResults: (count: number) =>
    `The newer version changes or removes ${counted(count, 'result', 'results')} that your copy has.`,
  problem: {
    'cut-short': {
      title: 'This link was cut short',
      advice:
        'Its end is missing, as happens when a chat app shortens a long message. Copy the whole message and paste it here, or ask for the link again.',
    },
    corrupt: {
      title: 'This link is damaged',
      advice:
        'Some of it was changed on the way. Copy the whole message and paste it here, or ask for the link again.',
    },
    'not-a-link': {
      title: 'This link holds no competition',
      advice: 'Copy the whole message and paste it here, or ask for the link again.',
    },
    'too-large': {
      title: 'This link is too large',
      advice: 'It holds more than Salão can open. Ask for the league file instead.',
    },
    newer: {
      title: 'This link needs a newer Salão',
      advice: 'Go online and reload. When a new version is offered, accept it, and the link will open.',
    },
  },
  untouched: 'Nothing on this device was changed.',
  paste: 'Paste a link',
  home: 'Go to the start',
  site: {
    pending: 'Fetching the table…',
    offline: { title: 'No connection to the site', advice: 'Check the internet connection and try again.' },
    'server-error': {
      title: 'The site has a fault',
      advice: 'Its server answered with an error. The connection is fine, so try again in a while.',
    },
    unreadable: {
      title: 'The published table won’t open',
      advice:
        'The site’s file is damaged, or needs a newer Salão. Reload; if it stays like this, tell whoever keeps the table.',
    },
    retry: 'Try again',
    giveUp: 'Use Salão without it',
  },
};
