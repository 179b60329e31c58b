import type { ReactNode } from 'react';
import { Menu, MenuItem, type MenuProps, Popover, type PopoverProps } from 'react-aria-components';
import type { Action } from './menu';
import styles from './popover.module.css';

interface Props {
  actions: readonly Action[];
  popover: Pick<PopoverProps, 'placement' | 'triggerRef' | 'isOpen' | 'onOpenChange' | 'aria-labelledby'>;
  /** What a `MenuTrigger` would give, where there is none. */
  menu?: Pick<MenuProps<object>, 'aria-labelledby' | 'autoFocus' | 'onClose'>;
}

export function MenuPopup({ actions, popover, menu }: Props): ReactNode {
  return (
    <Popover {...popover} className={styles.popover}>
      <Menu {...menu} className={styles.list}>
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
