import { checkInput, isCallFailure, isUnanswered, type Problem, savingOnce } from '@ajour/shared-domain/api';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { type DefaultValues, type FieldValues, FormProvider, useForm, useWatch } from 'react-hook-form';
import type * as z from 'zod';
import { useProblemText } from '../texts/problems';
import { useT } from '../texts/ui-texts';
import buttonStyles from '../widgets/button.module.css';
import { DialogActions } from '../widgets/dialog';
import { ErrorNotice } from '../widgets/error-notice';
import { Stack } from '../widgets/layout';
import { Notice } from '../widgets/notice';
import { Spinner } from '../widgets/spinner';
import { FormProblemsContext } from './form-state';
import { UnsavedChangesGuard } from './unsaved-changes-guard';

export interface FormProps<Schema extends z.ZodType<unknown, FieldValues>> {
  /** The call's own input schema. */
  schema: Schema;
  /** Also holds the input that has no field, such as the club's id. */
  initial: Partial<z.input<Schema>>;
  /** Rules that need more than the input, such as today's date. Runs once the schema is satisfied. */
  check?(values: z.input<Schema>): Problem[];
  /** If this rejects, the form keeps its input and shows why. */
  onSubmit(values: z.input<Schema>): Promise<unknown>;
  submitLabel?: string | undefined;
  /** Buttons before the one that submits. */
  actions?: ReactNode;
  /** Keeps Save disabled, for a form that has nothing to save yet. */
  isUnchanged?: boolean;
  onDirtyChange?(isDirty: boolean): void;
  children: ReactNode;
}

export function Form<Schema extends z.ZodType<unknown, FieldValues>>(props: FormProps<Schema>): ReactNode {
  const { schema, initial, check, onSubmit, submitLabel, actions, isUnchanged, onDirtyChange, children } = props;
  const t = useT();
  const textOf = useProblemText();
  const element = useRef<HTMLFormElement>(null);
  const form = useForm({ defaultValues: initial as DefaultValues<FieldValues> });
  const values = useWatch({ control: form.control }) as z.input<Schema>;
  const { isDirty, isSubmitting, submitCount } = form.formState;
  const [shownFields] = useState(() => new Set<string>());
  const [saveOnce] = useState(savingOnce);
  const [failure, setFailure] = useState<{ error: unknown; input: string }>();
  useEffect(() => onDirtyChange?.(isDirty), [isDirty, onDirtyChange]);

  const checked = checkInput(schema, values);
  const ownProblems = checked.ok ? (check?.(values) ?? []) : checked.problems;
  // The server's objections are to what was sent, and go once that changes.
  const error = failure?.input === JSON.stringify(values) ? failure.error : undefined;
  const refusals = isCallFailure(error) ? error.problems : [];
  const hasField = ({ field }: Problem): boolean => shownFields.has(field?.split('.')[0] ?? '');
  const homeless = submitCount > 0 ? ownProblems.find((problem) => !hasField(problem)) : undefined;

  async function save(): Promise<void> {
    try {
      if (ownProblems.length === 0) {
        await saveOnce(values, () => onSubmit(values));
        form.reset(values);
        setFailure(undefined);
        return;
      }
    } catch (refusal) {
      setFailure({ error: refusal, input: JSON.stringify(values) });
    }
    window.setTimeout(() => element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    // A dialog's form may be a React child of another form.
    event.stopPropagation();
    if (!isSubmitting && !isUnchanged) void form.handleSubmit(save)();
  }

  return (
    <FormProvider {...form}>
      <FormProblemsContext value={{ problems: [...ownProblems, ...refusals], shownFields }}>
        <form ref={element} noValidate onSubmit={submit}>
          <Stack>
            {children}
            {error !== undefined && !(refusals.length > 0 && refusals.every(hasField)) && <ErrorNotice error={error} />}
            {error === undefined && isUnanswered(failure?.error) && (
              <Notice kind="warning">{textOf({ code: 'replyLost' })}</Notice>
            )}
            {homeless && <Notice kind="error">{textOf(homeless)}</Notice>}
            <DialogActions>
              {actions}
              {/* Not truly disabled: pressing it, or Enter, shows what is missing. */}
              <button
                type="submit"
                className={buttonStyles.button}
                data-variant="primary"
                aria-disabled={ownProblems.length > 0 || isSubmitting || isUnchanged}
              >
                {isSubmitting && <Spinner />}
                {submitLabel ?? t('save')}
              </button>
            </DialogActions>
          </Stack>
        </form>
        {isDirty && !isSubmitting && <UnsavedChangesGuard />}
      </FormProblemsContext>
    </FormProvider>
  );
}
