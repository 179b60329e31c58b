import type { Checked } from '@ajour/shared-domain/api';
import type { archiveMembers } from '@ajour/shared-domain/people';
import type { Context } from '#platform/calls';
import { people } from './person-records';
import { assertNotErased, memberInReach } from './reach';

export async function archivePeople(ctx: Context, input: Checked<typeof archiveMembers>): Promise<void> {
  const isArchived = input.isArchived ? 1 : 0;
  for (const id of new Set(input.personIds)) {
    const person = await memberInReach(ctx, id, 'personIds');
    if (person.isArchived === isArchived) continue;
    assertNotErased(person);
    await people.update(ctx, person, { isArchived }, isArchived ? 'archive' : 'restore');
    if (isArchived) await ctx.db.deleteFrom('accountLinks').where('personId', '=', id).execute();
  }
  if (isArchived) for (const { afterArchive } of ctx.services.features) await afterArchive?.(ctx.db);
}
