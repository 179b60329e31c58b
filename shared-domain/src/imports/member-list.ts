import * as z from 'zod';
import { field } from '../api';
import { ledgerName } from '../ledger';

export const NAME_ORDERS = ['firstLast', 'lastFirst'] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

/** The person whom a row of a member list becomes. */
export const listedPerson = z.object({
  firstName: z.string(),
  lastName: z.string(),
  externalId: z.string().nullable(),
  /** Ajour gives the member number, since neither the row nor the person had one. */
  isNumberNew: z.boolean(),
  address: z.string(),
  paid: field.total.nullable(),
});

const relative = z.object({ line: z.int(), name: z.string(), age: z.int().nullable() });

/** The links that a move-in proposes for one household. */
export const proposedFamily = z.object({
  address: z.string(),
  /** Two adults become spouses. Each adult becomes a guardian of the children. */
  adults: z.array(relative),
  children: z.array(relative),
  /** Those whom the user has taken out of the family, and who get no link. */
  apart: z.array(relative),
});
export type ProposedFamily = z.input<typeof proposedFamily>;

/** What a team holds for the people of a file, once it has moved in. */
export const moveInResult = z.object({
  people: z.object({ added: z.int(), updated: z.int(), unchanged: z.int(), numbered: z.int() }),
  families: z.array(proposedFamily),
  minorsAlone: z.array(relative),
  /** Each club, and then the church, whose `clubName` is null. The amounts are null in a ledger that the caller may not see. */
  places: z.array(
    z.object({
      clubName: z.string().nullable(),
      isNew: z.boolean(),
      people: z.int(),
      pledged: field.total.nullable(),
      paid: field.total.nullable(),
    }),
  ),
  /** What the file's own row of totals says. */
  fileTotals: z.object({ pledged: field.total.nullable(), paid: field.total.nullable() }),
  /** The type that new targets get in each ledger. One without an id is created. */
  targetTypes: z.array(
    z.object({
      ledger: ledgerName,
      id: field.id.nullable(),
      name: z.string(),
      choices: z.array(z.object({ id: field.id, name: z.string() })),
    }),
  ),
});
export type MoveInResult = z.input<typeof moveInResult>;
