import type { TaxSettings } from '@ajour/shared-domain/tax';

/** What the page gives the first tab of a country. */
export interface CountryProps {
  year: number;
  settings: TaxSettings;
  onEditSettings(): void;
}
