import { app } from '../../state/app';
import { createArcadeStore } from '../../state/arcade/store';

const DAY_CHECK_MS = 1_000;

export const store = createArcadeStore(app);

// A timer set for midnight would be late after the device slept or its clock was changed.
setInterval(store.checkDay, DAY_CHECK_MS);
