import type { Permission } from '@ajour/shared-domain/access';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { AMOUNT_PLACEHOLDERS, concernsMoney, type MessageDraft, usesAny } from '@ajour/shared-domain/messages';
import { clubs } from '#core/directory';
import { type Figures, ledgerNamed } from '#core/ledger';
import { type Addressee, addresseesOf, isPersonal, type NewCopy, type NewMessage, type Values } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import { forbidden } from '#platform/refusals';
import { narrowingClub, peopleOf } from './audiences';
import { oneMailPerCouple } from './couples';

/** What sending a draft would do. The preview shows it and sending stores it, so the two cannot differ. */
export interface Plan {
  team: Team;
  message: Required<NewMessage>;
  addressees: Addressee[];
  copies: NewCopy[];
}

/** A reader of the history needs what it would take to see the same people and amounts elsewhere. */
function permissionFor(draft: MessageDraft): Permission {
  if (draft.ledger && concernsMoney(draft)) return LEDGER_PERMISSION[draft.ledger];
  if (draft.audience === 'activity') return 'activities.manage';
  return draft.audience === 'club' ? 'messages.send' : 'people.all';
}

async function figuresFor(ctx: Context, team: Team, draft: MessageDraft): Promise<Figures> {
  if (!draft.ledger || !concernsMoney(draft)) return new Map();
  if (!ctx.can(permissionFor(draft), team.id)) throw forbidden({ code: 'audienceNeedsLedger', field: 'ledger' });

  const clubId = narrowingClub(draft);
  if (clubId) await clubs.getIn(ctx, team.id, clubId, 'clubId');
  return ledgerNamed(ctx, draft.ledger).figures(ctx.db, team, clubId);
}

/** A parent of three gets a general message once. */
function oncePerReader(copies: readonly NewCopy[]): NewCopy[] {
  const byReader = new Map<number, NewCopy>();
  for (const copy of copies)
    if (copy.aboutId === copy.personId || !byReader.has(copy.personId)) byReader.set(copy.personId, copy);
  return [...byReader.values()];
}

export async function planOf(ctx: Context, draft: MessageDraft): Promise<Plan> {
  const team = await ctx.currentTeam();
  const figures = await figuresFor(ctx, team, draft);
  const { personIds, name: audienceName } = await peopleOf(ctx, team, draft, figures);
  const visibleTo = permissionFor(draft);
  const addressees = await addresseesOf(ctx, team.today, personIds, visibleTo);

  const { topic, text, audience } = draft;
  const message = { teamId: team.id, kind: 'written', topic, text, audience, audienceName, visibleTo } as const;
  const used = AMOUNT_PLACEHOLDERS.filter((name) => usesAny([name], draft));
  const isPooled = used.some((name) => name !== 'proposed');
  const valuesOf = (personId: number): Values => ({
    ...Object.fromEntries(used.map((name) => [name, figures.get(personId)?.[name]])),
    ...(isPooled && figures.get(personId)?.partnerId ? { isShared: true } : {}),
  });
  const copies = addressees.flatMap(({ about, readers }) =>
    readers.map(({ person, by }) => ({ personId: person.id, aboutId: about.id, by, values: valuesOf(about.id) })),
  );
  if (!isPersonal(message)) return { team, message, addressees, copies: oncePerReader(copies) };
  const isSameForBoth = isPooled && !used.includes('proposed');
  return { team, message, addressees, copies: isSameForBoth ? oneMailPerCouple(copies, addressees, figures) : copies };
}
