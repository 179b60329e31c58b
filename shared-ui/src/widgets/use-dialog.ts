import { useState } from 'react';

export interface DialogState<Subject> {
  /** What the dialog is open for, or undefined while it is closed. */
  subject: Subject | undefined;
  open(subject: Subject): void;
  close(): void;
}

export function useDialog<Subject>(): DialogState<Subject> {
  const [subject, open] = useState<Subject>();
  return { subject, open, close: () => open(undefined) };
}
