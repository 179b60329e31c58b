import type { ActivityLedger, HoursState, RegistrationScope, RegistrationState } from '@ajour/shared-domain/activities';
import type { Money } from '@ajour/shared-domain/money';
import type { Generated } from 'kysely';
import type { Flag, Instant, Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    activities: Versioned & {
      teamId: number;
      name: string;
      description: string | null;
      reference: string | null;
      location: string | null;
      searchText: string;
      startsAt: Instant;
      endsAt: Instant;
      /** Null follows the start. */
      deadlineAt: Instant | null;
      registrationScope: RegistrationScope;
      /** Set only for the club scope. */
      clubId: number | null;
      /** Null for no limit. */
      capacity: number | null;
      hasReserveList: Flag;
      responsibleId: number | null;
      showInApp: Flag;
      showComment: Flag;
      isApprovalRequired: Flag;
      ledger: ActivityLedger;
      hourlyRate: Money | null;
      isCancelled: Generated<Flag>;
      createdById: number | null;
      createdAt: Instant;
    };
    /** The reserve list is in the order of the ids. */
    activityRegistrations: Versioned & {
      /** The activity's team, also for a visitor. */
      teamId: number;
      activityId: number;
      personId: number;
      state: RegistrationState;
      comment: string | null;
      registeredAt: Instant;
      minutes: Generated<number>;
      hoursState: Generated<HoursState>;
      approvedById: number | null;
      /** Once an organiser has withdrawn them, entering the hours again does not book them. */
      wasWithdrawn: Generated<Flag>;
    };
  }
}
