import type { Checked } from '@ajour/shared-domain/api';
import { LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import type { saveReminderSettings } from '@ajour/shared-domain/reminders';
import { type Ledger, ledgerNamed, ledgersOf } from '#core/ledger';
import { type Context, records, type Team } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { forbidden } from '#platform/refusals';

const FIELDS = ['remindsBehind', 'remindsNotAccepted', 'dayOfMonth', 'sendsThanks'] as const;
export type Settings = Pick<Row<'reminderSettings'>, (typeof FIELDS)[number]>;

const DEFAULTS: Settings = { remindsBehind: 0, remindsNotAccepted: 0, dayOfMonth: 5, sendsThanks: 1 };

const stored = records('reminderSettings', {
  visibleTo: ({ ledger }) => LEDGER_PERMISSION[ledger],
  audited: ['ledger', ...FIELDS],
});

/** The current team's ledger, if the caller may make this call in it. */
export async function openLedger(ctx: Context, name: LedgerName): Promise<{ team: Team; ledger: Ledger }> {
  const team = await ctx.currentTeam();
  if (!ledgersOf(ctx, team.id).includes(name)) throw forbidden({ code: 'audienceNeedsLedger', field: 'ledger' });
  return { team, ledger: ledgerNamed(ctx, name) };
}

function find(db: Db, teamId: number, ledger: LedgerName): Promise<Row<'reminderSettings'> | undefined> {
  return db
    .selectFrom('reminderSettings')
    .selectAll()
    .where((where) => where.and({ teamId, ledger }))
    .executeTakeFirst();
}

export async function settingsOf(db: Db, teamId: number, ledger: LedgerName): Promise<Settings> {
  return (await find(db, teamId, ledger)) ?? DEFAULTS;
}

export async function saveSettings(
  ctx: Context,
  { version, ...given }: Checked<typeof saveReminderSettings>,
): Promise<void> {
  const { team } = await openLedger(ctx, given.ledger);
  const before = await find(ctx.db, team.id, given.ledger);
  if (before) await stored.update(ctx, before, { ...given, version });
  else await stored.insert(ctx, { ...DEFAULTS, ...given, teamId: team.id });
}
