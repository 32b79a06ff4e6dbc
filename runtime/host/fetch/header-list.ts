// The headers of a request or a response, without the checks that `Headers` makes.

export interface Field {
  /** As it was first spelt, which is how it is sent. */
  readonly name: string;
  /** The values of a repeated header are joined. */
  readonly value: string;
}

const SET_COOKIE = "set-cookie";

export class HeaderList {
  /** By name in lower case, which is what the methods call a key. */
  readonly fields = new Map<string, Field>();
  isImmutable = false;
  /** The values of Set-Cookie, which may hold commas and so cannot be split again. */
  #cookies: string[] | undefined = undefined;
  #sorted: Field[] | undefined = undefined;

  get(key: string): string | null {
    const field = this.fields.get(key);
    return field === undefined ? null : field.value;
  }

  has(key: string): boolean {
    return this.fields.has(key);
  }

  cookies(): string[] {
    return this.#cookies === undefined ? [] : this.#cookies.slice();
  }

  append(name: string, value: string): void {
    const key = name.toLowerCase();
    const earlier = this.fields.get(key);
    if (earlier === undefined) this.fields.set(key, { name, value });
    else {
      const joined = earlier.value + (key === "cookie" ? "; " : ", ") + value;
      this.fields.set(key, { name: earlier.name, value: joined });
    }
    if (key === SET_COOKIE) (this.#cookies ??= []).push(value);
    this.#sorted = undefined;
  }

  set(name: string, value: string): void {
    const key = name.toLowerCase();
    this.fields.set(key, { name, value });
    if (key === SET_COOKIE) this.#cookies = [value];
    this.#sorted = undefined;
  }

  setIfAbsent(key: string, value: string): void {
    if (!this.fields.has(key)) this.set(key, value);
  }

  delete(key: string): void {
    this.fields.delete(key);
    if (key === SET_COOKIE) this.#cookies = undefined;
    this.#sorted = undefined;
  }

  /** The copy is mutable. */
  copy(): HeaderList {
    const copy = new HeaderList();
    copy.fillFrom(this);
    return copy;
  }

  /** This list must be empty. */
  fillFrom(other: HeaderList): void {
    other.fields.forEach((field, key) => this.fields.set(key, field));
    this.#cookies = other.#cookies?.slice();
    this.#sorted = undefined;
  }

  /** What iteration gives: names in lower case and in order, and each cookie by itself. */
  sorted(): Field[] {
    return (this.#sorted ??= this.#sort());
  }

  #sort(): Field[] {
    const sorted: Field[] = [];
    this.fields.forEach((field, name) => {
      if (name === SET_COOKIE) for (const value of this.cookies()) sorted.push({ name, value });
      else sorted.push(field.name === name ? field : { name, value: field.value });
    });
    return sorted.length < 2 ? sorted : sorted.sort(byName);
  }
}

function byName(first: Field, second: Field): number {
  return first.name < second.name ? -1 : first.name > second.name ? 1 : 0;
}
