/** Every feature's tables are written with these helpers. */
import type { ColumnDefinitionBuilder } from "kysely";

/** PostgreSQL's driver gives big integers as strings. */
export type BigInteger = number | string;

export function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export function primary(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().primaryKey();
}
