export { DropZone } from './drop-zone';
export { FilePreview } from './file-preview';
export { FileRefusal } from './file-refusal';
export { useContentsText } from './import-contents';
export { ImportHistory } from './import-history';
export { ImportWizard } from './import-wizard';
export { refusalOf, uploadOf } from './upload';
