import { activityProblems, DEFAULT_CAPACITY, SCOPE, type updateActivity } from '@ajour/shared-domain/activities';
import type { Checked } from '@ajour/shared-domain/api';
import { instantOf } from '@ajour/shared-domain/dates';
import { fold } from '@ajour/shared-domain/text';
import type { Row } from '#platform/database';
import { refuseAny } from '#platform/refusals';

export type SetupInput = Omit<Checked<typeof updateActivity>, 'id'>;
export type Setup = Omit<Row<'activities'>, 'id' | 'version' | 'teamId' | 'createdById' | 'createdAt'>;

/** What a new activity has where its input says nothing. */
export const DEFAULT_SETUP: Setup = {
  name: '',
  description: null,
  reference: null,
  location: null,
  searchText: '',
  startsAt: '',
  endsAt: '',
  deadlineAt: null,
  registrationScope: SCOPE.church,
  clubId: null,
  capacity: DEFAULT_CAPACITY,
  hasReserveList: 1,
  responsibleId: null,
  showInApp: 1,
  showComment: 1,
  isApprovalRequired: 1,
  ledger: 'none',
  hourlyRate: null,
  isCancelled: 0,
};

/** Undefined keeps what was there, and null or an empty text clears it. */
function changed<Value>(given: Value | null | undefined, before: Value | null): Value | null {
  return given === undefined ? before : given || null;
}

function capacityOf(input: SetupInput, before: number | null): number | null {
  if (input.infiniteNumberOfParticipants) return null;
  const capacity = input.neededNumberOfParticipants ?? before;
  return input.infiniteNumberOfParticipants === false ? (capacity ?? DEFAULT_CAPACITY) : capacity;
}

/** The checked columns of an activity once the input is applied. */
export function setupValues(timeZone: string, before: Setup, input: SetupInput): Setup {
  const instant = (wallClock: string | null | undefined): string | null | undefined =>
    wallClock && instantOf(timeZone, wallClock).toISOString();
  const registrationScope = input.registrationScope ?? before.registrationScope;
  const ledger = input.ledger ?? before.ledger;
  const texts = {
    name: input.name ?? before.name,
    description: changed(input.description, before.description),
    reference: changed(input.reference, before.reference),
    location: changed(input.location, before.location),
  };
  const setup: Setup = {
    ...texts,
    searchText: fold(Object.values(texts).join(' ')),
    startsAt: instant(input.startDateTimeLocal) ?? before.startsAt,
    endsAt: instant(input.endDateTimeLocal) ?? before.endsAt,
    deadlineAt: changed(instant(input.registrationDeadlineLocal), before.deadlineAt),
    registrationScope,
    clubId: registrationScope === SCOPE.club ? changed(input.clubId, before.clubId) : null,
    capacity: capacityOf(input, before.capacity),
    hasReserveList: input.hasReserveList ?? before.hasReserveList,
    responsibleId: changed(input.responsibleMember, before.responsibleId),
    showInApp: input.showInApp ?? before.showInApp,
    showComment: input.showComment ?? before.showComment,
    isApprovalRequired: input.isApprovalRequired ?? before.isApprovalRequired,
    ledger,
    // Whoever may not see the rate is sent null, and sending that back must not clear it.
    hourlyRate: ledger === 'none' ? null : (input.hourlyRate ?? before.hourlyRate),
    isCancelled: input.isCancelled ?? before.isCancelled,
  };
  refuseAny(
    activityProblems({
      name: setup.name,
      startDateTimeLocal: setup.startsAt,
      endDateTimeLocal: setup.endsAt,
      registrationDeadlineLocal: setup.deadlineAt,
      registrationScope,
      clubId: setup.clubId,
      ledger,
      hourlyRate: setup.hourlyRate,
    }),
  );
  return setup;
}
