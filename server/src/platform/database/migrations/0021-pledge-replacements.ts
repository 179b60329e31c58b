import type { Migration } from '../schema-builder';

export const pledgeReplacements: Migration = async ({ addColumns, index }) => {
  // An administrator can always delete a member target, and its replacement is then an ordinary one.
  await addColumns('memberTargets', { replacesId: 'integer references "memberTargets" on delete set null' });
  await index('memberTargets', ['replacesId'], { where: '"replacesId" is not null' });
};
