import { counted } from '../plural';

export default {
  ourTeams: 'Our teams',
  tabs: { results: 'Results', agenda: 'Agenda' },
  weekendOf: (days: string) => `Weekend of ${days}`,
  weekOf: (days: string) => `Week of ${days}`,
  latest: 'Latest results',
  placeOf: (place: string, clubs: number) => `${place} of ${clubs}`,
  side: { home: 'home', away: 'away' },
  noMatch: 'No match this weekend',
  playedOn: (when: string) => `Last match: ${when}`,
  noClub: 'Our club is not chosen in this competition.',
  noTeams: 'There are no teams yet. Every competition of this season shows here; the sample does not.',
  newLeague: 'Start or open a competition',
  send: 'Send the weekend',
  agenda: {
    coming: 'Matches to come',
    empty: 'No match to come has a date.',
    undated: 'No date yet',
    more: (count: number) => `Show ${counted(count, 'more day', 'more days')}`,
    postponed: 'postponed',
    calendar: 'Add to calendar',
  },
  switcher: {
    all: 'All our teams',
    allHint: 'The weekend and the agenda',
    others: 'Other competitions',
    access: { own: '', copy: 'copy', published: 'published on this site', link: 'last link opened' },
    forget: 'Forget the last link',
  },
  whoWeAre: {
    title: 'Who we are',
    clubHint: 'Members then see its result, place and next match first.',
    none: 'None of these',
  },
  details: {
    title: 'The association',
    name: 'Association’s name',
    nameHint: 'It heads the pictures, the TV and the page of all the teams.',
    colour: 'Colour',
    crest: 'Crest',
    chooseCrest: 'Choose a crest',
    changeCrest: 'Change the crest',
    removeCrest: 'Remove the crest',
    crestHint: 'A PNG, JPEG or SVG. It is kept small, and goes in files and pictures but not in links.',
    saved: 'Association saved.',
    problem: {
      'too-large': (name: string, megabytes: number) =>
        `${name} is too large: the limit is ${megabytes} MB. Try a screenshot of it.`,
      'too-many-pixels': (name: string, megapixels: number) =>
        `${name} has too many pixels: the limit is ${megapixels} megapixels. Try a screenshot of it.`,
      'not-a-picture': (name: string) =>
        `${name} is not a picture that this browser can open, or it is damaged. Try a PNG or a JPEG.`,
      blank: (name: string) => `${name} came out blank. Try another picture.`,
    },
  },
  import: {
    title: (teams: number) => `${teams} teams`,
    effect: {
      adds: 'Added as a new competition',
      merges: 'Already here. Only what is ticked below changes.',
      nothing: 'Already here, with nothing new.',
    },
    otherTarget: 'Put it in another competition',
    detail: {
      name: 'The association’s name',
      colour: 'The association’s colour',
      crest: 'The association’s crest',
    },
    replaces: 'Replaces yours',
    sameTarget: 'Two teams cannot go into the same competition.',
    failed: 'Nothing was imported: the teams could not be stored. Try again.',
    notUndone: 'Not undone: one of the teams has been changed since.',
    look: 'Just look, without importing',
    added: (count: number) => `${counted(count, 'team', 'teams')} added.`,
    merged: (count: number) => `${counted(count, 'team', 'teams')} brought up to date.`,
  },
  publish: {
    teams: 'Teams on the site',
    asOnSite: 'as it is on the site now',
    diverged: (teams: string) =>
      `${teams}: the site has changes that this device lacks, and this file would take them off it. First open the site’s version, above the table, and merge it into yours.`,
    siteUnseen:
      'The site did not answer. If somebody else has published teams or results since you last saw it, this file takes them off.',
    keepCrest: 'Keep the crest that the site has',
    noneChosen: 'Tick at least one team.',
  },
};
