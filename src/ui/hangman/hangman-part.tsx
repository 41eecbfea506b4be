// A lazy entry that shared its file would need the bundler's runtime, which is larger than this file.
export { loadHangmanPart } from './hangman-screen';
