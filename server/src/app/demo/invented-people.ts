import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import type { Person } from '@ajour/shared-domain/people';
import { fold } from '@ajour/shared-domain/text';
import { addMember } from '#core/directory';
import type { Context } from '#platform/calls';
import type { Random } from './random';

export const NAMES = {
  norwegian: {
    first: (
      'Ada Aksel Alma Eirik Elias Ella Emil Frøya Henrik Ida Ingeborg Isak Jonas Julie Kasper Live Magnus Maja Marte Mathias ' +
      'Nora Oda Ola Oskar Pål Selma Sindre Solveig Synne Thea Tobias Vilde Øyvind Åse'
    ).split(' '),
    last: (
      'Aasen Bakke Berge Brekke Dahl Eide Fjeld Foss Haugen Hovland Lien Moen Myhre Nygård Rønning Sandvik Solberg Strand Sætre ' +
      'Tangen Tveit Vik Ødegård'
    ).split(' '),
  },
  polish: {
    first: 'Agata Bartosz Ewa Filip Hanna Jakub Julia Kacper Lena Łucja Maciej Michał Natalia Paweł Szymon Zofia'.split(
      ' ',
    ),
    last: 'Bąk Dudek Kaczmarek Król Mazur Nowak Pawlak Sikora Stępień Wróbel Zając Żak'.split(' '),
  },
};

interface Plan {
  random: Random;
  today: IsoDate;
  names: { first: string[]; last: string[] };
  clubs: { id: number; size: number }[];
}

/** Fills each club with single adults, couples and children, whose parents are in the team but in no club. */
export async function invent(ctx: Context, { random, today, names, clubs }: Plan): Promise<Person[]> {
  const people: Person[] = [];

  async function add(
    lastName: string,
    age: number,
    links: { clubId?: number; spouseId?: number; guardianIds?: number[] },
  ): Promise<Person> {
    const firstName = random.pick(
      names.first.filter((name) => !people.some((other) => other.displayName === `${name} ${lastName}`)),
    );
    const person = await addMember(ctx, {
      ...links,
      firstName,
      lastName,
      externalId: String(1001 + people.length),
      birthDate: addDays(today, -Math.round(age * 365.25) - random.between(20, 340)),
      email: age >= 18 && random.chance(0.85) ? `${fold(`${firstName}.${lastName}`)}@example.org` : null,
    });
    people.push(person);
    return person;
  }

  for (const { id: clubId, size } of clubs) {
    for (let household = 0; household < size; household += 1) {
      const lastName = random.pick(names.last);
      if (household % 5 === 1) {
        const parent = await add(lastName, random.between(40, 55), {});
        await add(lastName, random.between(13, 16), { clubId, guardianIds: [parent.personId] });
      } else {
        const adult = await add(lastName, random.between(19, 34), { clubId });
        if (household % 5 === 3) await add(lastName, random.between(22, 34), { clubId, spouseId: adult.personId });
      }
    }
  }
  return people;
}
