import type { Checked, Download } from '@ajour/shared-domain/api';
import type { downloadOwnData } from '@ajour/shared-domain/self-service';
import { exportOwnData } from '#features/person-admin';
import type { Context } from '#platform/calls';
import { memberOf } from './member';

export async function ownData(ctx: Context, { personId }: Checked<typeof downloadOwnData>): Promise<Download> {
  return exportOwnData(ctx, (await memberOf(ctx, personId)).person.id);
}
