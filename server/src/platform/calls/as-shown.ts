import { conflict } from '#platform/refusals';

/** Refuses a confirmation whose caller saw another version or figure than the stored one. Saying which is optional. */
export function assertAsShown(stored: number, shown: number | undefined): void {
  if (shown !== undefined && shown !== stored) throw conflict({ code: 'staleVersion' });
}

export function versionsById(shown: readonly { id: number; version: number }[] = []): Map<number, number> {
  return new Map(shown.map(({ id, version }) => [id, version]));
}
