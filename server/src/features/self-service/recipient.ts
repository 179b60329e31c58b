import type { Team } from '#platform/calls';
import type { Db } from '#platform/database';
import { findInstructions } from './payment-instructions';

export interface Recipient {
  recipient: string;
  howToPay: string | null;
  contact: string | null;
  purpose: string | null;
}

/** A club, or with none, the church. A club never borrows the church's text, which names another account. */
export async function recipientOf(db: Db, team: Team, clubId: number | null): Promise<Recipient> {
  const { name } = await db
    .selectFrom(clubId === null ? 'organizations' : 'clubs')
    .select('name')
    .where('id', '=', clubId ?? team.organizationId)
    .executeTakeFirstOrThrow();
  const instructions = await findInstructions(db, { teamId: team.id, clubId });
  return {
    recipient: name,
    howToPay: instructions?.howToPay || null,
    contact: instructions?.contact || team.supportEmail,
    purpose: instructions?.purpose || null,
  };
}
