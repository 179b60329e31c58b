export { monthEndFeature } from './feature';
export { createExport } from './journal/exports';
export { listHeadings, saveNumbers } from './journal/headings';
