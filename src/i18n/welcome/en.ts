export default {
  tagline: 'The association’s league table, always at hand.',
  pitch:
    'Enter the weekend’s results, get the sorted table and share it with the members. No account, and it works offline.',
  openHint: 'Last round’s table, results or Excel',
  start: 'Start a league',
  startHint: 'Type or paste the clubs',
  cup: 'Start a cup or tournament',
  cupHint: 'Knockout, or groups first',
  paste: 'Paste text',
  pasteHint: 'Results from a message, or a link',
  sample: 'Try a sample season',
  sampleHint: 'With invented clubs',
  sampleName: 'Sample League',
  deletedLeagues: 'Bring back a deleted competition',
  newLeague: 'New competition',
  openFile: 'Open file',
};
