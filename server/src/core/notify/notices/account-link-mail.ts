import { type Checked, field } from '@ajour/shared-domain/api';
import type { LinkSkipReason, mailAccountLinks } from '@ajour/shared-domain/messages';
import type * as z from 'zod';
import {
  assertAllReached,
  findLoginOf,
  type Login,
  mayOpenRolesOf,
  memberInReach,
  people,
  reserveLink,
} from '#core/directory';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { openChannels } from '../open-channels';
import { type NewCopy, post } from './post';

type Result = z.output<typeof mailAccountLinks.output>;
type Destination = { email: string } | { reason: LinkSkipReason };

/** A password link goes only to the address that the login is named by, which no administrator can change. */
function destinationOfLogin({ services }: Context, { name }: Login): Destination {
  if (services.settings.provider) return { reason: 'loginIsExternal' };
  return field.isEmail(name) ? { email: name } : { reason: 'loginHasNoAddress' };
}

async function destinationOf(ctx: Context, person: Row<'people'>, onlyInvitations: boolean): Promise<Destination> {
  if (person.isArchived) return { reason: 'noMailToArchived' };
  const login = await findLoginOf(ctx.db, person.id);
  if (login) return onlyInvitations ? { reason: 'personHasLogin' } : destinationOfLogin(ctx, login);
  if (!(await mayOpenRolesOf(ctx, person.id))) return { reason: 'invitationOpensRole' };
  return person.email ? { email: person.email } : { reason: 'noEmailAddress' };
}

async function copyWithLink(ctx: Context, personId: number, email: string): Promise<NewCopy> {
  return { personId, aboutId: personId, by: ['mail'], linkHash: await reserveLink(ctx, personId, email) };
}

export async function mailLinks(
  ctx: Context,
  { personIds, onlyInvitations = false }: Checked<typeof mailAccountLinks>,
): Promise<Result> {
  // The people's team and not the current one, since Roles lists any church's.
  const { teamId } = await memberInReach(ctx, personIds[0] ?? 0, 'personIds');
  await assertAllReached(ctx, teamId, personIds);
  if (!(await openChannels(ctx)).mail) throw conflict({ code: 'mailNotSetUp' });

  const copies: NewCopy[] = [];
  const skipped: Result['skipped'] = [];
  for (const personId of new Set(personIds)) {
    const person = await people.getIn(ctx, teamId, personId, 'personIds');
    const destination = await destinationOf(ctx, person, onlyInvitations);
    if ('email' in destination) copies.push(await copyWithLink(ctx, personId, destination.email));
    else skipped.push({ personId, displayName: person.displayName, ...destination });
  }
  if (copies.length === 0) return { messageId: null, queued: 0, skipped };
  const { id } = await post(ctx, { teamId, kind: 'accountLink', visibleTo: 'people.all' }, copies);
  return { messageId: id, queued: copies.length, skipped };
}

/** For a login's owner who has forgotten the password. It says nothing of whether a mail went. */
export async function mailOwnPasswordLink(ctx: Context, login: Login): Promise<void> {
  const destination = destinationOfLogin(ctx, login);
  if (login.personId === null || !('email' in destination)) return;
  const copy = await copyWithLink(ctx, login.personId, destination.email);
  await post(ctx, { teamId: null, kind: 'accountLink', visibleTo: 'association.manage' }, [copy]);
}
