import { lazy, type ReactNode, Suspense } from 'react';
import type { SetupProps } from './setup-form';

const SetupForm = lazy(async () => ({ default: (await import('./setup-form')).SetupForm }));

/** Fetches the form when it is opened, since members never need it. */
export function SetupDialog(props: SetupProps): ReactNode {
  return (
    <Suspense>
      <SetupForm {...props} />
    </Suspense>
  );
}
