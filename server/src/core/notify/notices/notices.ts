import type { Permission } from '@ajour/shared-domain/access';
import type { NoticeKind } from '@ajour/shared-domain/messages';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import { post } from './post';
import { addresseesOf, isReached } from './readers';
import type { Values } from './wording';

interface Notice {
  kind: NoticeKind | 'accountChanged';
  /** Who may read it in the history. */
  visibleTo: Permission;
  about: readonly { personId: number; values: Values }[];
}

/** A warning names this many, and the message's page has the rest. */
const NAMES_IN_WARNING = 5;

/** A request for approval is for the guardians alone. Its refusal, and what an administrator is told, is not for them. */
function isReadBy(kind: Notice['kind'], isSubject: boolean): boolean {
  if (kind === 'approvalRequest') return !isSubject;
  return (kind !== 'declined' && kind !== 'accountChanged') || isSubject;
}

/**
 * Sends a message that Ajour words in each reader's language. It stands or falls with the
 * caller's transaction. Resolves to its id, and the names of the people whom it cannot reach.
 */
export async function sendNotice(
  ctx: Context,
  team: Pick<Team, 'id' | 'today'>,
  { kind, visibleTo, about }: Notice,
): Promise<{ messageId?: number | undefined; unreached: string[] }> {
  if (about.length === 0) return { unreached: [] };
  const valuesOf = new Map(about.map(({ personId, values }) => [personId, values]));
  const addressees = await addresseesOf(ctx, team.today, [...valuesOf.keys()], visibleTo);
  const copies = addressees.flatMap(({ about: { id: aboutId }, readers }) =>
    readers
      .filter(({ person }) => isReadBy(kind, person.id === aboutId))
      .map(({ person, by }) => ({ personId: person.id, aboutId, by, values: valuesOf.get(aboutId) })),
  );
  const message = copies.length > 0 ? await post(ctx, { teamId: team.id, kind, visibleTo }, copies) : undefined;
  const unreached = addressees.filter(({ readers }) => !readers.some(isReached));
  return { messageId: message?.id, unreached: unreached.map(({ about }) => about.displayName) };
}

/** Tells the members of their new proposals, and warns the administrator of those who will not hear. */
export async function announceProposals(
  ctx: Context,
  teamId: number,
  visibleTo: 'clubs.manage' | 'church.manage',
  proposals: readonly Pick<Row<'memberTargets'>, 'personId' | 'proposedAmount'>[],
): Promise<void> {
  const about = proposals.map(({ personId, proposedAmount }) => ({ personId, values: { proposed: proposedAmount } }));
  const { messageId, unreached } = await sendNotice(ctx, await ctx.team(teamId), {
    kind: 'proposal',
    visibleTo,
    about,
  });
  const count = unreached.length;
  if (count === 0) return;
  const names = unreached.slice(0, NAMES_IN_WARNING).join(', ') + (count > NAMES_IN_WARNING ? ', …' : '');
  const link = `/administration/messages/${messageId}?status=unreachable`;
  ctx.warn({ code: 'notAnnounced', params: { count, names, link } });
}
