import { permissionsOf, ROLE } from '@ajour/shared-domain/access';
import type { Checked } from '@ajour/shared-domain/api';
import type { Treasurer, writeToTreasurers } from '@ajour/shared-domain/association';
import type * as z from 'zod';
import { type Addressee, addresseesOf, isReached, post } from '#core/notify';
import { audit, type Context, type Team } from '#platform/calls';
import { conflict } from '#platform/refusals';
import { activeTeams } from './teams';

/** A global administrator keeps every ledger, and is no team's treasurer for that. */
const TREASURER_ROLES = Object.values(ROLE).filter(
  (role) => role !== ROLE.GlobalAdmin && permissionsOf([role]).includes('payments.match'),
);

/** As for any message to chosen people, the history shows it to the sender and to those who see everyone. */
const visibleTo = 'people.all';

async function treasurersOf(ctx: Context, { organizationId, today }: Team): Promise<Addressee[]> {
  const grants = await ctx.db
    .selectFrom('roleGrants')
    .select('personId')
    .where('organizationId', '=', organizationId)
    .where('roleId', 'in', TREASURER_ROLES)
    .execute();
  const personIds = grants.map(({ personId }) => personId).filter((id) => id !== ctx.actor.personId);
  return addresseesOf(ctx, today, personIds, visibleTo);
}

const canBeReached = ({ readers }: Addressee): boolean => readers.some(isReached);

export async function allTreasurers(ctx: Context): Promise<Treasurer[]> {
  const rows: Treasurer[] = [];
  for (const team of await activeTeams(ctx)) {
    for (const treasurer of await treasurersOf(ctx, team)) {
      const { id: personId, displayName } = treasurer.about;
      rows.push({ teamId: team.id, personId, displayName, isReached: canBeReached(treasurer) });
    }
  }
  return rows;
}

/** Each team gets a message of its own, so that its history shows the delivery to its own people and no others. */
export async function write(
  ctx: Context,
  { teamIds, topic, text }: Checked<typeof writeToTreasurers>,
): Promise<z.output<typeof writeToTreasurers.output>> {
  const written = new Map<number, Addressee>();
  // Teams are locked in the order of their ids, so that two such calls cannot wait for each other.
  for (const teamId of teamIds.toSorted((one, other) => one - other)) {
    const all = await treasurersOf(ctx, await ctx.team(teamId, 'teamIds'));
    const treasurers = all.filter(({ about }) => !written.has(about.id));
    if (treasurers.length === 0) continue;
    for (const treasurer of treasurers) written.set(treasurer.about.id, treasurer);

    const copies = treasurers.flatMap(({ about, readers }) =>
      readers.map(({ person, by }) => ({ personId: person.id, aboutId: about.id, by })),
    );
    const { id } = await post(ctx, { teamId, kind: 'written', audience: 'people', topic, text, visibleTo }, copies);
    const after = { recipients: copies.length };
    await audit(ctx, { record: 'messages', recordId: id, action: 'create', visibleTo, teamId, after });
  }

  const reached = [...written.values()].filter(canBeReached).length;
  if (reached === 0) throw conflict({ code: written.size === 0 ? 'noTreasurers' : 'nobodyReachable' });
  return { reached, unreached: written.size - reached };
}
