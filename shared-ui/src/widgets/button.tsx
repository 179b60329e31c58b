import type { ComponentType, ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { Link } from 'react-router-dom';
import styles from './button.module.css';
import { Spinner } from './spinner';

export type Icon = ComponentType<{ size?: number; 'aria-hidden'?: boolean }>;

interface Look {
  /** Also the button's name when only its icon shows. */
  label: string;
  icon?: Icon | undefined;
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | undefined;
  /** When to show the icon alone. */
  iconOnly?: 'always' | 'onPhone' | undefined;
}

export interface ButtonProps extends Look {
  onPress?: (() => void) | undefined;
  type?: 'button' | 'submit';
  isDisabled?: boolean | undefined;
  /** Shows a spinner and ignores presses, and keeps the focus. */
  isPending?: boolean | undefined;
  /** For the buttons that a React Aria widget looks for. */
  slot?: string;
}

export function Button({
  label,
  icon: Icon,
  variant = 'secondary',
  iconOnly,
  isPending,
  onPress,
  ...behaviour
}: ButtonProps): ReactNode {
  return (
    <AriaButton
      {...behaviour}
      onPress={isPending ? undefined : onPress}
      aria-disabled={isPending || undefined}
      className={styles.button ?? ''}
      data-variant={variant}
      data-icon-only={iconOnly}
    >
      {isPending ? <Spinner /> : Icon && <Icon size={16} aria-hidden />}
      <span>{label}</span>
    </AriaButton>
  );
}

export function LinkButton({
  to,
  label,
  icon: Icon,
  variant = 'secondary',
  iconOnly,
}: Look & { to: string }): ReactNode {
  return (
    <Link to={to} className={styles.button} data-variant={variant} data-icon-only={iconOnly}>
      {Icon && <Icon size={16} aria-hidden />}
      <span>{label}</span>
    </Link>
  );
}
