/** The sign-in pages work without this, but for passkeys, which only a script can ask a device for. */
export const PAGE_SCRIPT = `
// A code works once, so the second of two taps would be refused, and a browser shows the answer to the second.
let sentAt = 0;
addEventListener('submit', (event) => {
  const question = event.submitter?.dataset.question;
  if (Date.now() - sentAt < 3000 || (question && !confirm(question))) event.preventDefault();
  else sentAt = Date.now();
});
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

const bytesOf = (text) => Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (sign) => sign.charCodeAt(0));
const textOf = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

async function askDevice(step) {
  const reply = await fetch(location.href, { method: 'POST', body: new URLSearchParams({ step: step + 'Options' }) });
  if (!reply.headers.get('content-type')?.includes('json')) location.reload();
  const publicKey = await reply.json();
  publicKey.challenge = bytesOf(publicKey.challenge);
  for (const named of [publicKey.user ?? [], publicKey.excludeCredentials ?? [], publicKey.allowCredentials ?? []].flat())
    named.id = bytesOf(named.id);
  const { id, type, response } = await navigator.credentials[publicKey.user ? 'create' : 'get']({ publicKey });
  const parts = { transports: response.getTransports?.() };
  for (const name of ['clientDataJSON', 'attestationObject', 'authenticatorData', 'signature', 'userHandle'])
    if (response[name]) parts[name] = textOf(response[name]);
  return JSON.stringify({ id, rawId: id, type, response: parts, clientExtensionResults: {} });
}

for (const button of window.PublicKeyCredential ? document.querySelectorAll('[data-passkey]') : []) {
  const { form, nextElementSibling: failure, dataset: { passkey: step } } = button;
  let isAsking = false;
  button.parentElement.hidden = false;
  button.addEventListener('click', async () => {
    if (isAsking) return;
    isAsking = true;
    failure.hidden = true;
    try {
      for (const [name, value] of Object.entries({ step, answer: await askDevice(step) }))
        form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
      form.submit();
    } catch {
      isAsking = false;
      failure.hidden = false;
    }
  });
}
`;
