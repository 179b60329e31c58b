/** A team with its church in brackets. A church's first team has the church's name, which is not said twice. */
export function teamLabel({ name, church }: { name: string; church: string }): string {
  return name.toLowerCase() === church.toLowerCase() ? name : `${name} (${church})`;
}
