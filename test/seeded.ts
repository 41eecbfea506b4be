import fc from 'fast-check';

// The same examples on every run, so that a failure can be repeated.
fc.configureGlobal({ seed: 1947 });
