import type { Permission } from '@ajour/shared-domain/access';
import { audit, type Context } from '#platform/calls';
import type { Row } from '#platform/database';

type Audited = Pick<Row<'imports'>, 'id' | 'teamId' | 'type' | 'clubId' | 'fileName' | 'itemCount' | 'totalAmount'>;

/** An import is one entry in the log, however many rows it has. */
export function auditImport(
  ctx: Context,
  action: 'import' | 'delete',
  { id, teamId, type, clubId, fileName, itemCount, totalAmount }: Audited,
  visibleTo: Permission,
): Promise<void> {
  const values = { type, clubId, fileName, itemCount, totalAmount };
  const change = action === 'import' ? { after: values } : { before: values };
  return audit(ctx, { record: 'imports', recordId: id, action, visibleTo, teamId, ...change });
}
