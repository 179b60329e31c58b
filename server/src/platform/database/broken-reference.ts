/** Whether a write failed on a foreign key, in either database. */
export function isBrokenReference(error: unknown): boolean {
  return ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'].includes(Object(error).code);
}
