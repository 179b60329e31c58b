import type { Download, Problem } from '@ajour/shared-domain/api';
import type { StoreLocation } from '#platform/database';
import type { Settings } from '#platform/settings';

/** What a thread is started with. It opens the store for itself, as another server would. */
export interface ThreadSetup {
  location: StoreLocation;
  settings: Settings;
  root: string;
}

/** An error loses its class and its own fields between threads, so they travel as data. */
export type Outcome =
  | { answer: string | Download }
  | { refusal: { status: number; problems: Problem[] } }
  | { error: Error; code: unknown };

export interface Threads<Job> {
  /** The reply, as JSON or a file. `moved` are bytes of the job that go to the thread without a copy, and are gone from here. */
  answer(job: Job, isRead: boolean, moved?: Uint8Array): Promise<string | Download>;
  close(): Promise<void>;
}
