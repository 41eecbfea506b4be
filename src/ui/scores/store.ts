import { createArcadeStore } from '../../state/arcade/store';
import { tab } from '../../state/tab';

const DAY_CHECK_MS = 1_000;

export const store = createArcadeStore(tab);

// A timer set for midnight would be late after the device slept or its clock was changed.
setInterval(store.checkDay, DAY_CHECK_MS);
