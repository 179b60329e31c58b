import type { RegisteredRemote, SuppliedModule } from '@ajour/shared-domain/federation';
import { SUPPLIED } from './supplied';

const FOR_ANY: SuppliedModule[] = ['zod', '@ajour/shared-ui'];
/** In a remote that has tables, nearly every screen has one, and a form beside it. */
const FOR_TABLES: SuppliedModule[] = ['@ajour/shared-ui/forms', '@ajour/shared-ui/grid'];

/** A remote asks for these only after three round trips of its own, during which the line would stand idle. */
export function fetchSuppliedFor({ supplied = [] }: RegisteredRemote): void {
  const likely = supplied.includes('@ajour/shared-ui/grid') ? [...FOR_ANY, ...FOR_TABLES] : FOR_ANY;
  // A failure is met again, and shown, when the remote asks.
  for (const name of likely) if (supplied.includes(name)) SUPPLIED[name]().catch(() => undefined);
}
