import { ROLE, UNASSIGNED } from '@ajour/shared-domain/access';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { people, searchColumns } from '../people/person-records';
import { createLogin, findLoginNamed, traceAccount } from './logins';
import { endWeakSessions } from './sessions';

interface Administrator {
  email: string;
  firstName: string;
  lastName: string;
  passwordHash?: string | undefined;
}

/** Creates a global administrator, who belongs to no team, or gives the role back to the login of that name. */
export async function ensureGlobalAdmin(
  ctx: Context,
  { passwordHash, ...details }: Administrator,
): Promise<Row<'people'>> {
  const login = await findLoginNamed(ctx.db, details.email);
  const person = login?.personId
    ? await people.get(ctx, login.personId)
    : await people.insert(ctx, { ...details, ...searchColumns(details) });

  if (login) await ctx.db.updateTable('logins').set({ personId: person.id }).where('id', '=', login.id).execute();
  else await createLogin(ctx, { name: details.email, personId: person.id, passwordHash });

  await ctx.db
    .insertInto('roleGrants')
    .values({ personId: person.id, organizationId: UNASSIGNED, roleId: ROLE.GlobalAdmin })
    .onConflict((existing) => existing.doNothing())
    .execute();
  await endWeakSessions(ctx, person.id);
  await traceAccount(ctx, 'makeGlobalAdmin', person.id);
  return person;
}
