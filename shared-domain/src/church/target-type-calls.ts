import * as z from 'zod';
import { defineCall, field, noInput, noOutput, type Problem } from '../api';
import { richText } from '../ledger';
import { nameKey } from '../text';
import { churchLedger, churchReading } from './church-ledger';

export const targetType = z.object({
  id: field.id,
  teamId: field.id,
  name: z.string(),
  priority: z.int(),
  targetTypeDescription: z.string().nullable(),
  voluntaryStatement: z.string().nullable(),
  /** The words that send a payment to this fund. */
  keywords: z.array(z.string()),
  goal: field.total.nullable(),
  isArchived: field.flag,
  version: z.int(),
});
export type TargetType = z.input<typeof targetType>;

type Identity = Pick<TargetType, 'name' | 'priority'>;

/** The name and the priority are each unique in the team. A saved type has an `id`. */
export function targetTypeProblems(
  type: Identity & { id?: number | undefined },
  types: readonly (Identity & { id: number })[],
): Problem[] {
  const others = types.filter(({ id }) => id !== type.id);
  const problems: Problem[] = [];
  const holder = others.find(({ priority }) => priority === type.priority);
  if (holder) problems.push({ code: 'priorityExists', field: 'priority', params: { name: holder.name } });
  if (others.some(({ name }) => nameKey(name) === nameKey(type.name)))
    problems.push({ code: 'targetTypeNameExists', field: 'name' });
  return problems;
}

const typeFields = z.object({
  name: field.name,
  priority: field.id,
  targetTypeDescription: richText,
  voluntaryStatement: richText,
  keywords: z.array(field.text(50).min(1)).max(20).optional(),
  goal: field.positiveAmount.nullish(),
});

export const listTargetTypes = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/TargetTypes/{teamId}',
  summary: "A team's target types by priority, archived ones too",
  input: z.object({ teamId: field.id }),
  output: z.array(targetType),
});

export const createTargetType = defineCall({
  ...churchLedger,
  method: 'POST',
  path: '/api/TargetTypes',
  summary: 'Add a target type. Its two texts are HTML, which is sanitised',
  input: typeFields.extend({ teamId: field.id }),
  output: targetType,
});

export const updateTargetType = defineCall({
  ...churchLedger,
  method: 'PUT',
  path: '/api/TargetTypes',
  summary: 'Change, archive or restore a target type. A field that is left out stays as it is',
  input: typeFields.partial().extend({ id: field.id, isArchived: field.flag.optional(), version: field.version }),
  output: targetType,
});

export const deleteTargetType = defineCall({
  ...churchLedger,
  method: 'DELETE',
  path: '/api/TargetTypes/{id}',
  summary: 'Delete a target type that no member target uses',
  input: z.object({ id: field.id }),
  output: noOutput,
});

export const fundProgress = z.object({
  id: field.id,
  name: z.string(),
  goal: field.total,
  /** Members' contributions to the fund, and its other income. */
  raised: field.total,
});

export const listFundProgress = defineCall({
  ...churchReading,
  method: 'GET',
  path: '/api/Funds',
  summary: "How far the current team's funds with a goal have come",
  input: noInput,
  output: z.array(fundProgress),
});
