import type { ImportOptions, ImportPreview } from '@ajour/shared-domain/imports';
import { Notice } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { PreviewTable } from './preview-table';
import { ReadingSettings } from './reading-settings';
import { StatementSummary } from './statement-summary';

import { useT } from './texts';
import type { ImportTarget } from './use-import';

interface Props extends ImportTarget {
  preview: ImportPreview;
  /** In place of the preview's own. */
  errors?: string[] | undefined;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
  /** Above the lines, or below them while some need correcting. */
  children?: ReactNode;
}

/** What is wrong with a file, how it was read, and what becomes of each of its lines. */
export function FilePreview({ errors: given, children, ...props }: Props): ReactNode {
  const t = useT();
  const { preview } = props;
  const errors = given ?? preview.importValidationErrors.map(({ message }) => message);
  return (
    <>
      {errors.length > 0 && (
        <Notice kind="error">
          <strong>{t('cannotImport')}</strong>
          <ul>
            {[...new Set(errors)].map((message) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Notice>
      )}
      <StatementSummary preview={preview} />
      {errors.length === 0 && children}
      <ReadingSettings {...props} />
      {preview.lines.length > 0 && (
        <div data-draft>
          <PreviewTable {...props} />
        </div>
      )}
      {errors.length > 0 && children}
    </>
  );
}
