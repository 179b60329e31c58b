import { useApi } from '@ajour/shared-auth';
import { isCallFailure } from '@ajour/shared-domain/api';
import { bankStatementImport } from '@ajour/shared-domain/banking';
import type { ImportOptions, ImportPreview } from '@ajour/shared-domain/imports';
import { notifyError } from '@ajour/shared-host';
import { useLocale } from '@ajour/shared-ui';
import { uploadOf } from '@ajour/shared-ui/import-wizard';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';

/** One dropped file, on its way from Verify to Complete. */
export interface Statement {
  key: number;
  file: File;
  /** The user's choice. Without one, the server recognises the account. */
  accountId: number | undefined;
  options: ImportOptions;
  /** The last one stays on the screen while an adjusted one is on its way. */
  preview?: ImportPreview | undefined;
  isVerifying: boolean;
  error?: unknown;
  isDone: boolean;
}

export interface Statements {
  all: Statement[];
  isCompleting: boolean;
  add(files: readonly File[], accountId: number | undefined): void;
  /** Verifies the file again, with these changes. */
  change(statement: Statement, changes: Partial<Pick<Statement, 'accountId' | 'options'>>): void;
  remove(statements: readonly Statement[]): void;
  complete(): void;
}

export const needsAccount = ({ preview }: Statement): boolean =>
  preview?.importValidationErrors.some(({ code }) => code === 'accountNeeded' || code === 'accountsNeeded') ?? false;

export const isReady = ({ preview, isVerifying, isDone, error }: Statement): boolean =>
  Boolean(preview?.isValid) && !isVerifying && !isDone && !error;

export function useStatements(): Statements {
  const api = useApi();
  const culture = useLocale();
  const queries = useQueryClient();
  const [all, setAll] = useState<Statement[]>([]);
  const requests = useRef({ count: 0, latest: new Map<number, number>() });
  const update = (key: number, changes: Partial<Statement>): void =>
    setAll((before) => before.map((one) => (one.key === key ? { ...one, ...changes } : one)));

  async function verify({ key, file, accountId, options }: Statement): Promise<void> {
    const request = ++requests.current.count;
    requests.current.latest.set(key, request);
    update(key, { accountId, options, isVerifying: true, error: undefined });
    const result = await uploadOf(file)
      .then((data) => api(bankStatementImport.verify, { accountId, culture, data, options }))
      .then(
        (preview) => ({ preview }),
        (error: unknown) => ({ error }),
      );
    // An answer to an earlier choice must not replace the answer to a later one.
    if (requests.current.latest.get(key) === request) update(key, { ...result, isVerifying: false });
  }

  const completing = useMutation({
    async mutationFn() {
      for (const statement of all.filter(isReady)) {
        try {
          await api(bankStatementImport.complete, { importId: statement.preview?.importId ?? 0 });
          update(statement.key, { isDone: true });
        } catch (error) {
          // The file before it had some of the same lines, so the user sees what is left before it is booked.
          const isOutdated = isCallFailure(error) && error.problems.some(({ code }) => code === 'previewOutdated');
          if (isOutdated) notifyError(error);
          if (isOutdated) await verify(statement);
          else update(statement.key, { error });
        }
      }
    },
    onSettled: () => void queries.invalidateQueries(),
  });

  return {
    all,
    isCompleting: completing.isPending,
    add(files, accountId) {
      const added = files.map((file) => ({
        key: ++requests.current.count,
        file,
        accountId,
        options: {},
        isVerifying: true,
        isDone: false,
      }));
      setAll((before) => [...before.filter(({ isDone }) => !isDone), ...added]);
      for (const statement of added) void verify(statement);
    },
    change: (statement, changes) =>
      void verify({ ...statement, ...changes, options: { ...statement.options, ...changes.options } }),
    remove: (gone) => setAll((before) => before.filter(({ key }) => !gone.some((one) => one.key === key))),
    complete: () => completing.mutate(),
  };
}
