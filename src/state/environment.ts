/** What the state needs from the browser. `platform/` implements it, and tests pass their own. */
export interface Environment {
  readonly storage: Storage;
  readonly tabs: Tabs;
  /** Small and synchronous, so that the first paint has its language and theme. Not durable enough for results. */
  readonly preferences: { read(): unknown; write(value: unknown): void };
  readonly now: () => Date;
  /** From 0 up to, but not including, 1. */
  readonly random: () => number;
  readonly site: Site;
  readonly outbox: Outbox;
  /** A file picker whose files can be written back. Null where the browser has none. */
  readonly pickFile: (() => Promise<OpenedFile | 'cancelled' | 'unavailable'>) | null;
}

export interface Storage {
  get(key: string): Promise<unknown>;
  keys(): Promise<string[]>;
  /** Reads and writes in one transaction, so no other tab's write can come between. */
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
  remove(key: string): Promise<void>;
  /** Asks the browser not to clear the data when space runs short, and tells whether it agreed. */
  persist(): Promise<boolean>;
}

export interface Tabs {
  /** Tells the other tabs that this key changed. */
  tell(key: string): void;
  listen(onChange: (key: string) => void): void;
}

export interface Site {
  /** Where the app is served, without query or fragment. */
  readonly address: string;
  /** A file beside index.html. */
  fetch(path: string): Promise<Uint8Array | 'missing' | 'unreachable'>;
}

export interface OpenedFile {
  readonly file: File;
  /** Lets the file be replaced in place. */
  readonly handle?: FileHandle;
}

export interface FileHandle extends Pick<FileSystemFileHandle, 'name' | 'getFile' | 'createWritable'> {
  requestPermission?(access: { mode: 'readwrite' }): Promise<PermissionState>;
}

export interface OutgoingFile {
  readonly name: string;
  readonly type: string;
  readonly content: Uint8Array<ArrayBuffer> | string;
}

export type Sharing = 'shared' | 'cancelled' | 'unavailable';

/** The ways out of the app. */
export interface Outbox {
  /** False if the user backed out. */
  download(file: OutgoingFile): Promise<boolean>;
  share(item: OutgoingFile | string): Promise<Sharing>;
  copy(text: string): Promise<boolean>;
}
