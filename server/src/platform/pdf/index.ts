export { createPdf } from './create-pdf';
export { type ImageFacts, inspectImage } from './images';
export { type Column, PDF_COLOURS, type Pdf, type Table, type TextStyle } from './pdf';
