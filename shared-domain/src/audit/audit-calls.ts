import * as z from 'zod';
import { defineCall, field, pageOf, pageTotals, paging } from '../api';
import { VALUE_KINDS } from './vocabulary';

/** In a list of names, null is one that is deleted, or that the reader may not see. */
const value = z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(z.string().nullable())]);
export type AuditValue = z.input<typeof value>;

/** A side that the entry does not have, such as the one before a creation, is left out. Money is a decimal. */
const auditedField = z.object({
  field: z.string(),
  kind: z.enum(VALUE_KINDS),
  before: value.optional(),
  after: value.optional(),
  isChanged: z.boolean(),
});
export type AuditedField = z.input<typeof auditedField>;

/** The name is null for someone who is erased, or beyond the reader's reach. With an id, the log can be filtered by it. */
const party = z.object({ personId: field.id.nullable(), name: z.string().nullable() });
export type AuditParty = z.input<typeof party>;

export const auditEntry = z.object({
  id: field.id,
  at: z.string(),
  /** Null for the server itself and the command line. */
  by: party.nullable(),
  about: party.nullable(),
  action: z.string(),
  record: z.string(),
  recordId: field.id.nullable(),
  recordName: z.string().nullable(),
  fields: z.array(auditedField),
});
export type AuditLogEntry = z.input<typeof auditEntry>;

const auditLog = { api: 'admin', access: ['audit.read'], modules: ['mfe-admin'], method: 'GET' } as const;

export const listAuditEntries = defineCall({
  ...auditLog,
  path: '/api/AuditLog',
  summary: 'The changes in the current team that the caller may see, newest first. The limit is 100 unless given',
  input: paging.pick({ limit: true, offset: true }).extend({
    personId: field.id.optional(),
    byPersonId: field.id.optional(),
    record: field.text(60).optional(),
    recordId: field.id.optional(),
    fromDate: field.date.optional(),
    toDate: field.date.optional(),
  }),
  reply: 'page',
  output: pageOf(auditEntry, pageTotals.extend({ personName: z.string().nullable(), byName: z.string().nullable() })),
});

export const listAuditPeople = defineCall({
  ...auditLog,
  path: '/api/AuditLog/People',
  summary: "The names of the current team's people whom the caller may filter the log by",
  input: paging,
  reply: 'page',
  output: pageOf(
    z.object({
      personId: field.id,
      displayName: z.string(),
      externalId: z.string().nullable(),
      clubName: z.string().nullable(),
    }),
    pageTotals,
  ),
});
