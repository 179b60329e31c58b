import { MAX_FILE_BYTES } from '@ajour/shared-domain/imports';
import { Notice } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from './texts';
import type { refusalOf } from './upload';

export function FileRefusal({ refusal }: { refusal: ReturnType<typeof refusalOf> }): ReactNode {
  const t = useT();
  return refusal && <Notice kind="error">{t(refusal, { max: MAX_FILE_BYTES / 1024 / 1024 })}</Notice>;
}
