import { type ReactNode, useState } from 'react';
import { useT } from '../texts/ui-texts';
import { ErrorNotice } from '../widgets/error-notice';
import { Labelled } from '../widgets/labelled';
import { onDemand } from '../widgets/on-demand';
import type { PersonBoxProps } from './person-input';

export type { PersonOption } from './person-input';

const code = onDemand(() => import(/* webpackChunkName: 'person' */ './person-input'));

/**
 * Picks a person by typing a name. The server does the searching. A form often opens with the focus here, so a plain
 * input takes what is typed until the suggestions' code has come.
 */
export function PersonBox(props: PersonBoxProps): ReactNode {
  const { label, hint, chosen, onChoose } = props;
  const t = useT();
  const { data, error, refetch } = code.useModule();
  const [typed, setTyped] = useState<string>();
  const [hasFocus, setFocus] = useState(props.autoFocus);

  if (data) return <data.PersonInput {...props} autoFocus={hasFocus} typedBefore={typed} />;
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  return (
    <Labelled label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          // biome-ignore lint/a11y/noAutofocus: the form asks for it, as it does of the control that takes over.
          autoFocus={hasFocus}
          autoComplete="off"
          placeholder={t('person.placeholder')}
          value={typed ?? chosen?.displayName ?? ''}
          onChange={({ target }) => {
            setTyped(target.value);
            if (chosen) onChoose(null);
          }}
          onFocus={() => setFocus(true)}
          onBlur={() => setFocus(false)}
        />
      )}
    </Labelled>
  );
}
