import type { NamedRecord } from '@ajour/shared-domain/leagues';
import { Button, Card, ConfirmDialog, Inline, Loaded, Select, useDialog, useFormat } from '@ajour/shared-ui';
import { useQueryClient } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useT } from '../texts';
import { RecordForm, type RecordFormProps } from './record-form';
import styles from './setup.module.css';
import { SetupPage } from './setup-page';
import type { Picker } from './use-picker';

interface Props<Item> extends Pick<RecordFormProps, 'kind' | 'call' | 'initial' | 'fields' | 'drafts' | 'difference'> {
  picker: Picker<Item>;
  onDelete(item: Item): Promise<unknown>;
  actions?: ReactNode;
  /** Beside the picker. */
  filters?: ReactNode;
  /** The tables, which show once the record exists. */
  children: ReactNode;
}

const NEW = 0;

/** A set-up tab: the picker with New, the form, and Delete. */
export function RecordEditor<Item extends NamedRecord>(props: Props<Item>): ReactNode {
  const { picker, onDelete, actions, filters, children, ...form } = props;
  const { kind } = form;
  const { items, item, pick } = picker;
  const t = useT();
  const { compare } = useFormat();
  const queries = useQueryClient();
  const deleting = useDialog<Item>();
  const doomed = deleting.subject;
  const pickerBox = useRef<HTMLDivElement>(null);

  const reloaded = (): Promise<void> => queries.refetchQueries({ type: 'active' }, { cancelRefetch: false });
  // Creating, opening and deleting draw a new form, which would leave the focus nowhere.
  const focusPicker = (): void => pickerBox.current?.querySelector('select')?.focus();
  const choices = (items.data ?? [])
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((one, other) => compare(one.label, other.label));

  const pickers = (
    <>
      <div ref={pickerBox} className={styles.picker}>
        <Select
          label={t(`${kind}.picker`)}
          choices={[{ value: NEW, label: t('setup.new') }, ...choices]}
          value={item?.id ?? NEW}
          onChange={(id) => pick(id === NEW ? undefined : id)}
        />
      </div>
      {item && filters}
    </>
  );
  return (
    <SetupPage tab={kind} actions={actions} filters={pickers}>
      <Loaded query={items}>
        {(others) => (
          <RecordForm
            key={item?.id ?? NEW}
            {...form}
            record={item}
            others={others}
            onDelete={() => item && deleting.open(item)}
            onSaved={async (id) => {
              await reloaded();
              if (item) return;
              pick(id);
              focusPicker();
            }}
          />
        )}
      </Loaded>
      {!item && choices.length > 0 && (
        <Card title={t(`${kind}.existing`)}>
          <Inline>
            {choices.map(({ value, label }) => (
              <Button
                key={value}
                label={label}
                icon={Pencil}
                onPress={() => {
                  pick(value);
                  focusPicker();
                }}
              />
            ))}
          </Inline>
        </Card>
      )}
      {item && (
        <div key={item.id} className={styles.tables}>
          {children}
        </div>
      )}
      {doomed && (
        <ConfirmDialog
          title={t('setup.deleteTitle', { name: doomed.name })}
          description={t(`${kind}.deleteText`)}
          onConfirm={async () => {
            await onDelete(doomed);
            await reloaded();
            window.setTimeout(focusPicker);
          }}
          onClose={deleting.close}
        />
      )}
    </SetupPage>
  );
}
