import type { timelineEvent } from '@ajour/shared-domain/search';
import type * as z from 'zod';
import type { Context, Team } from '#platform/calls';

type Shown = z.output<typeof timelineEvent>;

export type TimelineEvent = Pick<Shown, 'kind' | 'id' | 'date' | 'text'> &
  Partial<Omit<Shown, 'teamId' | 'currency'>> & {
    /** Hours and the entry that they booked have the same one, and stand once. */
    activityId?: number | null;
  };

declare module '#platform/calls' {
  interface Feature {
    /** What the feature adds to a person's timeline in one team. It leaves out what the caller may not see. */
    timeline?(ctx: Context, team: Team, personId: number): Promise<TimelineEvent[]>;
  }
}
