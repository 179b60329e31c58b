import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useT } from '../texts/ui-texts';
import { Button } from './button';
import { Labelled } from './labelled';
import { Inline, Stack } from './layout';

/** A value to take elsewhere, such as a link. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // The browser refuses, so the text is left selected for the user to copy.
      input.current?.select();
    }
  }

  return (
    <Stack gap="tight">
      <Labelled label={label}>
        {(control) => (
          <input {...control} ref={input} value={value} readOnly onFocus={({ target }) => target.select()} />
        )}
      </Labelled>
      <Inline>
        <Button
          label={isCopied ? t('copied') : t('copy')}
          icon={isCopied ? Check : Copy}
          variant="primary"
          onPress={copy}
        />
      </Inline>
    </Stack>
  );
}
