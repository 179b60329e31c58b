import type { ReactNode } from 'react';
import { Text } from 'react-aria-components';
import styles from '../widgets/control.module.css';
import type { Labels } from '../widgets/labelled';

/** The line below a React Aria control, which the slot ties to it for screen readers. */
export function HintOrError({ hint, error }: Pick<Labels, 'hint' | 'error'>): ReactNode {
  const message = error ?? hint;
  return (
    message && (
      <Text slot={error ? 'errorMessage' : 'description'} className={error ? styles.error : styles.hint}>
        {message}
      </Text>
    )
  );
}
