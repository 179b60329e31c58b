import type { Migration } from '../schema-builder';

export const membersArea: Migration = async ({ table, index, type }) => {
  const record = { id: type.id, version: 'integer not null default 1' };

  await table('paymentInstructions', {
    ...record,
    teamId: 'integer not null references teams on delete cascade',
    clubId: 'integer references clubs on delete cascade',
    howToPay: 'text not null',
    contact: 'text not null',
  });
  await index('paymentInstructions', ['clubId'], { unique: true });
  await index('paymentInstructions', ['teamId'], { unique: true, where: '"clubId" is null' });

  await table('giftDraw', {
    ...record,
    isActive: 'integer not null',
    date: `${type.date} not null`,
    text: 'text not null',
  });
  await table('giftDrawDismissals', {
    loginId: 'integer not null references logins on delete cascade',
    date: `${type.date} not null`,
  });
  await index('giftDrawDismissals', ['loginId'], { unique: true });
};
