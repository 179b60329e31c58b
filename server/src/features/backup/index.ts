export { backUpTo, restoreFrom } from './backup-file';
export { backupFeature } from './feature';
export type { Summary } from './format';
export { checkBackup } from './read-backup';
