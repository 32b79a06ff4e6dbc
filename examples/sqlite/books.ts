// A small database, through SQLite's own C API. sqlite3.ts was written by `nts bind c`.
import * as sqlite from "./sqlite3.ts";
import { C, type sqlite3, type sqlite3_stmt } from "./sqlite3.ts";

function check(db: sqlite3, status: number): void {
  if (status !== sqlite.SQLITE_OK) throw new Error(sqlite.sqlite3_errmsg(db) ?? `status ${status}`);
}

function open(path: string): sqlite3 {
  const opened = C.ref<sqlite3>();
  const status = sqlite.sqlite3_open(path, opened);
  if (status === sqlite.SQLITE_OK) return opened.value!;
  opened.value?.[Symbol.dispose]();
  throw new Error(`cannot open ${path}: status ${status}`);
}

function execute(db: sqlite3, sql: string): void {
  const message = C.ref<string>();
  sqlite.sqlite3_exec(db, sql, C.NULL, null, message);
  if (message.value !== null) throw new Error(message.value);
}

function prepare(db: sqlite3, sql: string): sqlite3_stmt {
  const prepared = C.ref<sqlite3_stmt>();
  check(db, sqlite.sqlite3_prepare_v2(db, sql, -1, prepared, C.NULL));
  return prepared.value!;
}

function addBooks(db: sqlite3, books: [title: string, year: number][]): void {
  using insert = prepare(db, "insert into books values (?, ?)");
  for (const [title, year] of books) {
    // SQLite must copy the text, which is lent only for this call.
    check(db, sqlite.sqlite3_bind_text(insert, 1, title, -1, sqlite.SQLITE_TRANSIENT));
    check(db, sqlite.sqlite3_bind_int64(insert, 2, year));
    sqlite.sqlite3_step(insert);
    check(db, sqlite.sqlite3_reset(insert));
  }
}

// SQLite keeps this function, and calls it for each row. It is declared first to outlive the database.
using shout = C.keep(
  (
    context: sqlite.sqlite3_context,
    _count: number,
    values: C.Pointer<sqlite.sqlite3_value | null>,
  ) => {
    const text = sqlite.sqlite3_value_text(values.get()!) ?? "";
    sqlite.sqlite3_result_text(context, text.toUpperCase(), -1, sqlite.SQLITE_TRANSIENT);
  },
);
using db = open(":memory:");
check(
  db,
  sqlite.sqlite3_create_function(db, "shout", 1, sqlite.SQLITE_UTF8, null, shout, C.NULL, C.NULL),
);

execute(db, "create table books (title text, year integer)");
addBooks(db, [
  ["Middlemarch", 1871],
  ["Les Misérables", 1862],
]);

using query = prepare(db, "select shout(title), year from books order by year");
while (sqlite.sqlite3_step(query) === sqlite.SQLITE_ROW) {
  console.log(sqlite.sqlite3_column_int64(query, 1), sqlite.sqlite3_column_text(query, 0));
}

try {
  execute(db, "select * from films");
} catch (error) {
  console.log(String(error));
}
