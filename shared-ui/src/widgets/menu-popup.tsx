import type { ReactNode, RefObject } from 'react';
import { Menu, MenuItem, Popover, type PopoverProps } from 'react-aria-components';
import type { Icon } from './button';
import styles from './popover.module.css';

export interface Action {
  label: string;
  icon?: Icon | undefined;
  isDisabled?: boolean | undefined;
  isDanger?: boolean | undefined;
  onAction(): void;
}

/** The item that gets the focus, or `true` for the list itself. */
export type FirstFocus = 'first' | 'last' | true;

interface Props {
  actions: readonly Action[];
  button: RefObject<HTMLElement | null>;
  buttonId: string;
  placement: PopoverProps['placement'];
  autoFocus: FirstFocus;
  onClose(): void;
}

export function MenuPopup({ actions, button, buttonId, placement, autoFocus, onClose }: Props): ReactNode {
  return (
    <Popover
      isOpen
      onOpenChange={onClose}
      triggerRef={button}
      placement={placement}
      aria-labelledby={buttonId}
      className={styles.popover}
    >
      <Menu aria-labelledby={buttonId} autoFocus={autoFocus} onClose={onClose} className={styles.list}>
        {actions.map(({ label, icon: Icon, isDisabled, isDanger, onAction }) => (
          <MenuItem
            key={label}
            textValue={label}
            className={styles.item}
            data-danger={isDanger}
            isDisabled={isDisabled}
            onAction={onAction}
          >
            {Icon && <Icon size={16} aria-hidden />}
            {label}
          </MenuItem>
        ))}
      </Menu>
    </Popover>
  );
}
