import type { IsoDate } from '@ajour/shared-domain/dates';

export interface Clock {
  now(): Date;
  /** Ends a demo's pretended date. */
  returnToRealTime(): void;
}

/** The real time, or a clock that starts on the morning of the given date. */
export function createClock(today?: IsoDate): Clock {
  let offset = today ? Date.parse(`${today}T09:00:00Z`) - Date.now() : 0;
  return {
    now: () => new Date(Date.now() + offset),
    returnToRealTime: () => {
      offset = 0;
    },
  };
}

export function secondsAfter(instant: Date, seconds: number): string {
  return new Date(instant.getTime() + seconds * 1000).toISOString();
}

export function daysAfter(instant: Date, days: number): string {
  return secondsAfter(instant, days * 86_400);
}
