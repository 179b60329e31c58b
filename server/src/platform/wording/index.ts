export { type Formats, formatsOf } from './formats';
export { Html, html } from './html';
export { plainText, sanitisedRichText } from './rich-text';
export { type Translate, textsLoaded, translatorOf } from './translator';
