import * as z from 'zod';
import { defineCall, field, noInput, noOutput } from '../api';
import { clubLedger, clubReading } from './club-ledger';

export const clubTargetType = z.object({
  id: field.id,
  name: z.string(),
  priority: z.int(),
  teamId: field.id,
  /** What a member confirms on accepting. Null where the default text holds. */
  declaration: z.string().nullable(),
  isArchived: field.flag,
  version: z.int(),
});
export type ClubTargetType = z.input<typeof clubTargetType>;

export const listClubTargetTypes = defineCall({
  ...clubReading,
  method: 'GET',
  path: '/api/ClubTargetTypes',
  summary: "The current team's club target types, by priority",
  input: noInput,
  output: z.array(clubTargetType),
});

export const listProposalTargetTypes = defineCall({
  ...listClubTargetTypes,
  path: '/api/ClubProposals/TargetTypes',
  summary: 'The target types that a new proposal can have',
});

const targetTypeFields = z.object({ name: field.name, declaration: field.text(2000).nullish() });

export const createClubTargetType = defineCall({
  ...clubLedger,
  method: 'POST',
  path: '/api/ClubTargetTypes',
  summary: 'Add a club target type, last in the order',
  input: targetTypeFields,
  output: clubTargetType,
});

export const updateClubTargetType = defineCall({
  ...clubLedger,
  method: 'PUT',
  path: '/api/ClubTargetTypes',
  summary: 'Change, archive or restore a club target type, or move it to another priority',
  input: targetTypeFields.extend({
    id: field.id,
    priority: field.id.optional(),
    isArchived: field.flag.optional(),
    version: field.version,
  }),
  output: clubTargetType,
});

export const reorderClubTargetTypes = defineCall({
  ...clubLedger,
  method: 'POST',
  path: '/api/ClubTargetTypes/updatePriority',
  summary: 'Number the priorities from 1, in the order of these ids',
  input: z.object({
    ids: field.ids,
    /** The order that the caller saw, as ids with commas between. A stale one is refused. */
    from: field.text(4000).optional(),
  }),
  inQuery: ['from'],
  asBody: 'ids',
  output: z.array(clubTargetType),
});

export const reorderClubTargetTypesByPut = defineCall({ ...reorderClubTargetTypes, method: 'PUT' });

export const deleteClubTargetType = defineCall({
  ...clubLedger,
  method: 'DELETE',
  path: '/api/ClubTargetTypes',
  summary: 'Delete a club target type that no proposal uses',
  input: z.object({ clubTargetTypeId: field.id }),
  output: noOutput,
});
