import { type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import { useT } from '../texts/ui-texts';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { Form, type FormProps } from './form';
import { DiscardDialog } from './unsaved-changes-guard';

interface Props<Schema extends z.ZodType<unknown, FieldValues>>
  extends Omit<FormProps<Schema>, 'actions' | 'onDirtyChange'> {
  title: string;
  isWide?: boolean;
  onClose(): void;
}

/** A form with Save and Cancel, which closes once it is saved. */
export function FormDialog<Schema extends z.ZodType<unknown, FieldValues>>({
  title,
  isWide,
  onClose,
  onSubmit,
  ...form
}: Props<Schema>): ReactNode {
  const t = useT();
  const [isDirty, setDirty] = useState(false);
  const [isAsking, setAsking] = useState(false);
  return (
    <Dialog title={title} isWide={isWide} onClose={() => (isDirty ? setAsking(true) : onClose())}>
      <Form
        {...form}
        onDirtyChange={setDirty}
        onSubmit={(values) => onSubmit(values).then(onClose)}
        actions={<Button label={t('cancel')} onPress={onClose} />}
      />
      {isAsking && <DiscardDialog onDiscard={onClose} onKeep={() => setAsking(false)} />}
    </Dialog>
  );
}
