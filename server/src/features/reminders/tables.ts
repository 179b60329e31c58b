import type { IsoDate } from '@ajour/shared-domain/dates';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { MutableTopic } from '@ajour/shared-domain/messages';
import type { ReminderKind } from '@ajour/shared-domain/reminders';
import type { Generated } from 'kysely';
import type { Flag, Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
    /** A ledger without a row sends thanks and no reminders. */
    reminderSettings: Versioned & {
      teamId: number;
      ledger: LedgerName;
      remindsBehind: Flag;
      remindsNotAccepted: Flag;
      dayOfMonth: number;
      sendsThanks: Flag;
    };
    /** A month's scheduled reminders in a club, or with none, in the church. The server that stores the row sends them. */
    reminderRounds: {
      id: Generated<number>;
      teamId: number;
      clubId: number | null;
      kind: ReminderKind;
      /** Its first day. */
      month: IsoDate;
    };
    mutedTopics: { personId: number; topic: MutableTopic };
    /** The team's entries up to this id have been looked at. Without a row, none has. */
    thanksCursors: { teamId: number; ledger: LedgerName; lastEntryId: number };
  }
}
