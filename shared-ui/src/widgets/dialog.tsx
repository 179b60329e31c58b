import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useT } from '../texts/ui-texts';
import { Button } from './button';
import styles from './dialog.module.css';
import { useFocusReturn } from './use-focus-return';

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

function CloseButton({ onClose }: Pick<Props, 'onClose'>): ReactNode {
  const t = useT();
  return (
    <div className={styles.close}>
      <Button label={t('close')} icon={X} iconOnly="always" variant="quiet" onPress={onClose} />
    </div>
  );
}

/** Open for as long as it is rendered. The focus returns to where it was. */
export function Dialog({
  title,
  onClose,
  isWide,
  role,
  children,
}: Props & { isWide?: boolean | undefined; role?: 'alertdialog' }): ReactNode {
  useFocusReturn();
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className={styles.backdrop}>
      <Modal className={styles.modal} data-wide={isWide}>
        <AriaDialog role={role} className={styles.dialog}>
          <Heading slot="title" level={2}>
            {title}
          </Heading>
          {children}
          <CloseButton onClose={onClose} />
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}

/** A panel that slides in from the side, for the navigation on a phone. */
export function Drawer({ title, onClose, children }: Props): ReactNode {
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={styles.backdrop}>
      <Modal className={styles.drawer}>
        <AriaDialog aria-label={title} className={styles.panel}>
          {children}
          <CloseButton onClose={onClose} />
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
