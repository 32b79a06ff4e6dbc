/**
 * A program's grammar is the core and a few themes. A rule is source text with holes in it:
 *
 * - `$name` is filled by a rule of that category, and `$name*` by a few. A capital marks a type of
 *   value, whose holes may also take a variable. A backslash ends the name where a letter follows.
 * - `@Type` is a variable in scope, and `@=Type` one that may be assigned. A rule is used only where
 *   there is one, and only if the program's themes define all of its categories.
 * - `#1` is a fresh name.
 * - A comment changes the scope, up to the bracket that closes around it. In it, `1:Type` binds a
 *   constant, `1=Type` a variable, and `this:Type` a fixed name. A bare word such as `loop` sets a
 *   flag, which `@loop` asks for, and `-word` hides a flag or type. `function` and `arrow` hide what
 *   cannot be used inside one.
 *
 * The first rule of a category must always be usable and must not lead back to the category, since it
 * is the one taken where a program has to stop growing. A rule is written twice to be taken more often.
 */
export interface Theme {
  /** Declares variables for the rest of the program to work on. */
  opening: string;
  /** The categories that this theme brings. */
  defines: Rules;
  /** Further rules for other themes' categories. */
  extends: Rules;
}

export type Rules = Record<string, string[]>;

/** Rules that are written on one line, with spaces between them. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
