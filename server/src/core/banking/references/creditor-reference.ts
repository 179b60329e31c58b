/** The reference inside an RF reference (ISO 11649), whose check digits are worked out as an IBAN's are. */
export function creditorReference(digits: string): string {
  // R and F count as 27 and 15.
  const check = 98n - (BigInt(`${digits}271500`) % 97n);
  return `RF${String(check).padStart(2, '0')}${digits}`;
}
