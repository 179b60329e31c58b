import { splitName } from './names';

test.each([
  ['Lunde, Anna', 'Anna|Lunde'],
  ['Anna  Marie Lunde', 'Anna Marie|Lunde'],
  ['Jan van der Berg', 'Jan|van der Berg'],
  ['Jan Willem Van den Broek', 'Jan Willem|Van den Broek'],
  ['Berg, Jan van der', 'Jan|van der Berg'],
  ["Els van 't Hof", "Els|van 't Hof"],
  ['Van Nguyen', 'Van|Nguyen'],
  ['John Smith, Jr.', 'John|Smith Jr.'],
  ['Ana García López', 'Ana|García López'],
  ['Luis Fernández Vidal', 'Luis|Fernández Vidal'],
  ['Anna', 'Anna|'],
])('%s', (text, expected) => {
  expect(Object.values(splitName(text, { order: 'firstLast', hasTwoSurnames: false })).join('|')).toBe(expected);
});

test.each([
  ['firstLast', 'Marta Puig Soler', 'Marta|Puig Soler'],
  ['firstLast', 'José Luis Puig', 'José Luis|Puig'],
  ['firstLast', 'María del Pilar Soler', 'María del Pilar|Soler'],
  ['firstLast', 'José Ortega y Gasset', 'José|Ortega y Gasset'],
  ['lastFirst', 'Puig Soler Ana María', 'Ana María|Puig Soler'],
  ['lastFirst', 'de la Cruz Puig Ana', 'Ana|de la Cruz Puig'],
] as const)('in a Spanish list, %s: %s', (order, text, expected) => {
  expect(Object.values(splitName(text, { order, hasTwoSurnames: true })).join('|')).toBe(expected);
});
