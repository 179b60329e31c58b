export { causeOf, Failure } from './failure';
export {
  conflict,
  forbidden,
  inEnglish,
  invalid,
  notFound,
  notSignedIn,
  problemTexts,
  Refusal,
  refuseAny,
} from './refusal';
