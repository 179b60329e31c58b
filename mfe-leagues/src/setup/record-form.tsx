import { useAction } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import {
  duplicateNameProblems,
  type NamedRecord,
  type placeLeagueTeams,
  type SetupKind,
  type saveLeague,
  type saveLeagueTag,
  type saveLeagueTagMembers,
  type saveLeagueTeam,
  type saveLeagueTeamCriteria,
} from '@ajour/shared-domain/leagues';
import { notify } from '@ajour/shared-host';
import { Button, Card, Muted } from '@ajour/shared-ui';
import { Form, TextField, UnsavedChangesGuard } from '@ajour/shared-ui/forms';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import styles from './setup.module.css';
import type { Draft } from './use-draft';
import { useScope } from './use-scope';

type SaveCall = typeof saveLeague | typeof saveLeagueTeam | typeof saveLeagueTag;
type DifferenceCall = typeof placeLeagueTeams | typeof saveLeagueTeamCriteria | typeof saveLeagueTagMembers;

export interface RecordFormProps {
  kind: SetupKind;
  call: SaveCall;
  /** Undefined for a new one. */
  record: NamedRecord | undefined;
  others: readonly NamedRecord[];
  /** The fields after the name, and the values that they start with. */
  fields?: ReactNode;
  initial?: Partial<InputOf<SaveCall>>;
  drafts: readonly Draft[];
  /** The call that saves the tables alone, and what the drafts hold as its input. */
  difference: { call: DifferenceCall; of(record: NamedRecord): InputOf<DifferenceCall> };
  onSaved(id: number): Promise<void>;
  onDelete(): void;
}

export function RecordForm(props: RecordFormProps): ReactNode {
  const { kind, call, record, others, fields, initial, drafts, difference, onSaved, onDelete } = props;
  const t = useT();
  const scope = useScope();
  const save = useAction(call);
  const saveTables = useAction(difference.call);
  const [isDirty, setDirty] = useState(false);
  // The version that the fields were filled from. A reload in the background must not move it.
  const [version, setVersion] = useState(record?.version);
  const moves = drafts.reduce((count, { added, removed }) => count + added.length + removed.length, 0);

  /** Always one call, so that a refusal leaves nothing half saved. */
  async function send(values: InputOf<SaveCall>): Promise<{ id: number; name: string; version?: number }> {
    const moved = record && moves > 0 ? difference.of(record) : undefined;
    if (!record || isDirty) return save({ ...values, version, difference: moved, withMembers: false } as typeof values);
    if (moved) await saveTables(moved);
    return { ...record, version };
  }

  async function submit(values: InputOf<SaveCall>): Promise<void> {
    const saved = await send(values);
    setVersion(saved.version);
    await onSaved(saved.id);
    for (const draft of drafts) draft.reset();
    notify(t('setup.saved', { name: saved.name }));
  }

  const actions = (
    <>
      <span role="status" className={styles.pending}>
        {moves > 0 && t('setup.unsaved', { count: moves })}
      </span>
      <Button label={t(`${kind}.delete`)} icon={Trash2} isDisabled={!record} onPress={onDelete} />
    </>
  );
  return (
    <Card title={record?.name ?? t(`${kind}.add`)}>
      <Muted>{t(`${kind}.intro`)}</Muted>
      <Form
        schema={call.input}
        initial={{ ...scope, id: record?.id ?? null, name: record?.name ?? '', ...initial }}
        check={(values) => duplicateNameProblems(kind, values, others)}
        onSubmit={submit}
        submitLabel={record ? undefined : t('setup.create')}
        isUnchanged={record !== undefined && !isDirty && moves === 0}
        onDirtyChange={setDirty}
        actions={actions}
      >
        <div className={styles.identity}>
          <TextField name="id" label={t('id')} isDisabled />
          <TextField name="name" label={t('name')} />
        </div>
        {fields}
      </Form>
      {/* The form guards its own fields, and the router takes one guard at a time. */}
      {moves > 0 && !isDirty && <UnsavedChangesGuard />}
    </Card>
  );
}
