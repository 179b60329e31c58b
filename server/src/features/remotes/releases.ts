import type { Call, Checked } from '@ajour/shared-domain/api';
import type {
  createDeployToken,
  publishRemote,
  RemoteDescription,
  RemoteReleases,
} from '@ajour/shared-domain/federation';
import { issueApiToken } from '#core/directory';
import { audit, type Context } from '#platform/calls';
import { daysAfter } from '#platform/clock';
import { conflict, forbidden, inEnglish, refuseAny } from '#platform/refusals';
import { misfits } from './fit';
import { readRelease } from './read-release';
import { bundled, published, runningRemotes } from './registry';

const TOKEN_DAYS = 90;

function assertCovers({ actor }: Context, name: string): void {
  if (actor.deploys && actor.deploys !== name)
    throw forbidden({ code: 'releaseOtherRemote', params: { covered: actor.deploys, name } });
}

export async function listReleases(ctx: Context, calls: readonly Call[]): Promise<RemoteReleases[]> {
  const { db, services, actor } = ctx;
  const { running, unfit } = await runningRemotes(db, services.builds, calls);
  const others = [...running.values()].map(({ description }) => description);
  const rows = await db.selectFrom('remoteReleases').selectAll().orderBy('id', 'desc').execute();
  const candidates = [
    ...rows.map((row) => ({ ...published(row), publishedBy: row.publishedBy, publishedAt: row.publishedAt })),
    ...bundled(services.builds).map((candidate) => ({ ...candidate, publishedBy: null, publishedAt: null })),
  ];

  const names = [...new Set(candidates.map(({ description }) => description.name))].filter(
    (name) => name === (actor.deploys ?? name),
  );
  return names.sort().map((name) => {
    const left = unfit.get(name);
    return {
      name,
      canRollBack: left !== undefined || Boolean(running.get(name)?.id),
      warning: left
        ? inEnglish({ code: 'releaseMisfit', params: { id: left.id, cause: left.problems.map(inEnglish).join(' ') } })
        : null,
      releases: candidates
        .filter(({ description }) => description.name === name)
        .map(({ description, ...candidate }) => ({
          ...candidate,
          version: description.version,
          contractVersion: description.contractVersion,
          isRunning: running.get(name)?.id === candidate.id,
          misfit: misfits(description, calls, others).map(inEnglish).join(' ') || null,
        })),
    };
  });
}

async function assertFits(ctx: Context, calls: readonly Call[], description: RemoteDescription): Promise<void> {
  const { running } = await runningRemotes(ctx.db, ctx.services.builds, calls);
  refuseAny(
    misfits(
      description,
      calls,
      [...running.values()].map((candidate) => candidate.description),
    ),
    conflict,
  );
}

function currentRelease({ db }: Context, name: string): Promise<{ id: number; previousId: number | null } | undefined> {
  return db
    .selectFrom('remotePointers')
    .innerJoin('remoteReleases', 'remoteReleases.id', 'remotePointers.releaseId')
    .select(['id', 'previousId'])
    .where('remotePointers.name', '=', name)
    .executeTakeFirst();
}

async function movePointer(
  ctx: Context,
  calls: readonly Call[],
  name: string,
  move: { action: string; from: number | null; to: number | null },
): Promise<RemoteReleases> {
  await ctx.db.deleteFrom('remotePointers').where('name', '=', name).execute();
  if (move.to !== null) await ctx.db.insertInto('remotePointers').values({ name, releaseId: move.to }).execute();
  const change = { before: { name, releaseId: move.from }, after: { name, releaseId: move.to, by: ctx.actor.name } };
  await audit(ctx, {
    record: 'remoteReleases',
    recordId: move.to,
    action: move.action,
    visibleTo: 'association.manage',
    teamId: null,
    ...change,
  });
  return (await listReleases(ctx, calls)).find((remote) => remote.name === name) as RemoteReleases;
}

export async function publish(
  outer: Context,
  calls: readonly Call[],
  input: Checked<typeof publishRemote>,
): Promise<RemoteReleases> {
  const { description, files, externalUrl } = await readRelease(outer.services.settings, input);
  const { name } = description;
  assertCovers(outer, name);

  return outer.write(
    async (ctx) => {
      await assertFits(ctx, calls, description);
      const previousId = (await currentRelease(ctx, name))?.id ?? null;
      const { id } = await ctx.db
        .insertInto('remoteReleases')
        .values({
          name,
          description: JSON.stringify(description),
          externalUrl,
          previousId,
          publishedBy: ctx.actor.name,
          publishedAt: ctx.now.toISOString(),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      for (const [path, content] of files)
        await ctx.db.insertInto('remoteFiles').values({ releaseId: id, path, content }).execute();
      return movePointer(ctx, calls, name, { action: 'publish', from: previousId, to: id });
    },
    { exclusive: true },
  );
}

export async function rollBack(ctx: Context, calls: readonly Call[], name: string): Promise<RemoteReleases> {
  assertCovers(ctx, name);
  const current = await currentRelease(ctx, name);
  if (!current) throw conflict({ code: 'nothingToRollBack', params: { name } });
  const previous = await ctx.db
    .selectFrom('remoteReleases')
    .selectAll()
    .where('id', '=', current.previousId)
    .executeTakeFirst();
  if (previous) await assertFits(ctx, calls, published(previous).description);
  return movePointer(ctx, calls, name, { action: 'rollBack', from: current.id, to: current.previousId });
}

export async function issueDeployToken(
  outer: Context,
  { name, days = TOKEN_DAYS }: Checked<typeof createDeployToken>,
): Promise<{ token: string; expiresAt: string }> {
  const expiresAt = daysAfter(outer.now, days);
  return { token: await outer.write((ctx) => issueApiToken(ctx, { remoteName: name, expiresAt })), expiresAt };
}
