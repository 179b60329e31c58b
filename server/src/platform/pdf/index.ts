export { createPdf } from './create-pdf';
export { inspectImage } from './images';
export { type Column, PDF_COLOURS, type Pdf } from './pdf';
