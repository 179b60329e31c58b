export { type Formats, formatsOf } from './formats';
export { Html, html } from './html';
export { plainText, sanitisedRichText } from './rich-text';
export { csvFile, FORMULA_START, hasDecimalComma, workbookFile } from './spreadsheets';
export { type Translate, textsLoaded, translatorOf } from './translator';
