import {
  createLocalSeason,
  createMemberTarget,
  createTargetType,
  deleteLocalSeason,
  deleteTargetType,
  listLocalSeasons,
  updateLocalSeason,
  updateTargetType,
} from '@ajour/shared-domain/church';
import { sampleChurch } from '../../testing/sample-church';

test('a local season may not overlap another, and can always be deleted', async () => {
  const { admin, teamId, acceptedTarget } = await sampleChurch();
  const dates = (startDateTimeLocal: string, endDateTimeLocal: string) => ({ startDateTimeLocal, endDateTimeLocal });
  const first = await admin(createLocalSeason, { teamId, name: 'This year', ...dates('2025-01-01', '2025-12-31') });
  const next = { teamId, name: 'Next', ...dates('2025-12-31', '2026-12-31') };

  expect((await admin.reply(createLocalSeason, next)).messages).toEqual([
    `startDateTimeLocal: Season overlaps with This year (${first.id})`,
    `endDateTimeLocal: Season overlaps with This year (${first.id})`,
  ]);
  expect(await admin.refusal(createLocalSeason, { ...next, endDateTimeLocal: '2025-12-30' })).toBe('400 startAfterEnd');
  await admin(updateLocalSeason, { ...first, endDateTimeLocal: '2025-12-30' });
  await admin(createLocalSeason, next);

  await acceptedTarget();
  await admin(deleteLocalSeason, { id: first.id });
  expect(await admin(listLocalSeasons, { teamId })).toMatchObject([next]);
});

test('a priority is unique in the team, and a type in use is archived instead of deleted', async () => {
  const { admin, teamId, fund, propose, target, ids } = await sampleChurch();
  expect((await admin.reply(createTargetType, { teamId, name: 'Roof', priority: 1 })).errors).toEqual([
    { code: 'priorityExists', field: 'priority', params: { name: 'General fund' } },
  ]);
  const roof = await admin(createTargetType, { teamId, name: 'Roof', priority: 2 });
  expect(await admin.refusal(updateTargetType, { ...roof, priority: 1 })).toBe('409 priorityExists');
  expect(await admin.refusal(updateTargetType, { ...roof, name: 'general FUND' })).toBe('409 targetTypeNameExists');
  expect(await admin(updateTargetType, { ...roof, name: 'New roof' })).toMatchObject({ name: 'New roof', priority: 2 });
  await admin(deleteTargetType, { id: roof.id });

  await propose();
  expect((await admin.reply(deleteTargetType, { id: fund.id })).errors).toEqual([
    { code: 'targetTypeHasTargets', params: { targets: 1 } },
  ]);
  await admin(updateTargetType, { id: fund.id, isArchived: true });
  expect(await admin.refusal(createMemberTarget, target({ memberId: ids.Cato }))).toBe('400 targetTypeIsArchived');
});

test('rich text keeps its formatting and loses everything that could run or load', async () => {
  const { admin, fund } = await sampleChurch();
  const formatted =
    '<p>A <b>gift</b> &amp; <a href="https://example.org/a?b=1&amp;c=2">more</a></p><ul><li>one</li></ul>';
  await admin(updateTargetType, { id: fund.id, voluntaryStatement: formatted });

  for (const [pasted, stored] of [
    ['<p>Hi<script>alert(1)</script></p>', '<p>Hi</p>'],
    ['<p onclick="alert(1)" style="color:red">Hi<img src=x onerror=alert(1)></p>', '<p>Hi</p>'],
    ['<a href="javascript:alert(1)">Hi</a>', '<a>Hi</a>'],
    ['<a href="data:image/svg+xml,x">Hi</a>', '<a>Hi</a>'],
    ['<svg><style>p{}</style></svg><iframe srcdoc="x"></iframe>1 < 2', '1 &lt; 2'],
    ['<p><br></p>', null],
  ]) {
    expect(await admin(updateTargetType, { id: fund.id, targetTypeDescription: pasted })).toMatchObject({
      targetTypeDescription: stored,
      voluntaryStatement: formatted,
    });
  }
});
